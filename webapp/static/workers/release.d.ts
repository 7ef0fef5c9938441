/** Put at the top of the service worker by site/build.py: each file to keep, with its hash. */
declare const release: { version: string; files: Record<string, string> };
