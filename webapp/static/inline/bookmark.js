// Retries a refused visit with the key after the #, for a bookmark that outlived its cookie. Inlined in the 403 page.
if (location.hash.startsWith("#key=")) location.replace(`/?${location.hash.slice(1)}&${location.search.slice(1)}`);
