"""The web page for playing and printing. `app.App` answers its requests, behind a server or inside the browser."""
