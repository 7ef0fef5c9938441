// The globals that site/build.py adds to the workers.

/** Put at the top of the service worker by site/build.py: each file to keep, with its hash. */
declare const release: { version: string; files: Record<string, string> };

/** The bytes of each file of the engine, by the part that it belongs to: "game" or "rest". */
declare const sizes: Record<string, Record<string, number>>;
