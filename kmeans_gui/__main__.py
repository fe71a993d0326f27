"""Starts the window, or a subcommand."""

import gc
import io
import sys

from kmeans_gui.cli.arguments import COMMANDS, main_parser
from kmeans_gui.core.threads import on_polite_kill


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    words = sys.argv[1:]
    if words and words[0] in COMMANDS:
        gc.disable()  # collecting during these imports, and at exit, would take a tenth of a second
        from kmeans_gui.cli.command_arguments import command_parser
        from kmeans_gui.cli.commands import execute

        gc.freeze()
        gc.enable()
        on_polite_kill(lambda number: sys.exit(128 + number))  # unwinding removes any draft
        return execute(command_parser(words[0]).parse_args(words[1:]))
    arguments = main_parser().parse_args(words)
    if arguments.self_test:
        from kmeans_gui.ui.self_test import self_test

        return self_test()
    from kmeans_gui.ui.application import launch

    return launch(arguments.file)


if __name__ == "__main__":
    if getattr(sys, "frozen", False):  # a packaged build is also its own helper process
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(main())
