// Inside the page that refuses a visit: a bookmark has outlived its cookie, and brings the key itself.
if (location.hash.startsWith("#key=")) location.replace(`/?${location.hash.slice(1)}&${location.search.slice(1)}`);
