"""Starts the window, or a subcommand."""

import gc
import sys

from kmeans_gui.cli.arguments import parse


def main() -> int:
    arguments = parse(sys.argv[1:])
    if arguments.command:
        gc.disable()  # collecting during these imports, and at exit, would take a tenth of a second
        from kmeans_gui.cli.commands import execute

        gc.freeze()
        gc.enable()
        return execute(arguments)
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
