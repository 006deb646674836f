"""`wartable serve`, which is also what `wartable` alone does."""

import asyncio
import sys
import webbrowser
from threading import Thread
from typing import Annotated

from typer import Option

from wartable.cli.output import say
from wartable.files.home import home
from wartable.web.server import Server, favour_requests


def serve(
    port: Annotated[
        int | None, Option(min=0, max=65535, help="The port to listen on. The default is the one used last.")
    ] = None,
    lan: Annotated[
        bool, Option("--lan", help="Let phones on the local network join from the start.")
    ] = False,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the link.")] = False,
) -> None:
    """Open the game table in a browser."""
    server = Server(home(), port)

    def started() -> None:
        say(f"The game master's link: {server.master_link}")
        if server.shared:
            say(f"Phones can join at {', '.join(server.shared)}. Their links are on a game's Seats tab.")
        say(f"Games are kept in {server.site.database.path}. Press Ctrl+C to stop.")
        sys.stdout.flush()
        if not no_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(server.master_link,), daemon=True).start()

    favour_requests()
    asyncio.run(server.run(started, lan))
