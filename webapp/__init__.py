"""The referee and the kit as a page. `app.App` answers it, behind a server or inside the browser."""
