"""PostgreSQL and MariaDB, each started once, in a folder of its own and on a socket alone."""

import atexit
import functools
import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import pymysql
import pytest

PATIENCE = 60  # seconds


def program(name, *folders):
    """Skips the test if it is not installed, unless REQUIRE_SERVERS is set."""
    path = os.pathsep.join([*map(str, folders), os.environ.get("PATH", "")])
    if found := os.name == "posix" and shutil.which(name, path=path):
        return found
    (pytest.fail if os.environ.get("REQUIRE_SERVERS") else pytest.skip)(f"{name} is not installed")


class Server:
    """Neither runs as root, so for root they run as nobody."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(dir="/tmp"))  # a socket's path must be short
        atexit.register(shutil.rmtree, self.folder)
        self.log = self.folder / "log"
        self._user = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}
        if self._user:
            shutil.chown(self.folder, "nobody")

    def start(self, *command):
        with self.log.open("a") as log:
            return subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log, **self._user)

    def set_up(self, *command):
        assert self.start(*command).wait(PATIENCE) == 0, self.log.read_text()

    def serve(self, command, connect, stop):
        process = self.start(*command)
        atexit.register(process.wait)
        atexit.register(process.send_signal, stop)
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                connect().close()
                return connect
            except (psycopg.OperationalError, pymysql.OperationalError):
                assert process.poll() is None and time.monotonic() < deadline, self.log.read_text()
                time.sleep(0.05)


@functools.cache
def postgres():
    """A function that connects to it."""
    initdb = Path(program("initdb", *sorted(Path("/usr/lib/postgresql").glob("*/bin")))).resolve()
    server = Server()
    data = server.folder / "data"
    server.set_up(initdb, data, "-U", "tests", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
    return server.serve(
        [initdb.with_name("postgres"), "-D", data, "-k", server.folder, "-h", "", "-F"],
        functools.partial(
            psycopg.connect,
            host=str(server.folder),
            user="tests",
            dbname="postgres",
            autocommit=True,
        ),
        signal.SIGINT,
    )


@functools.cache
def mariadb():
    """A function that connects to it."""
    mariadbd, install = program("mariadbd", "/usr/sbin"), program("mariadb-install-db")
    server = Server()
    socket, start = server.folder / "socket", server.folder / "start.sql"
    options = [
        "--no-defaults",
        f"--datadir={server.folder}/data",
        f"--tmpdir={server.folder}",
        "--innodb-log-file-size=8M",
    ]
    server.set_up(install, *options, "--auth-root-authentication-method=normal", "--skip-test-db")
    start.write_text("create database tests character set utf8mb4;\n")
    return server.serve(
        [mariadbd, *options, f"--socket={socket}", "--skip-networking", f"--init-file={start}"],
        functools.partial(
            pymysql.connect, unix_socket=str(socket), user="root", database="tests", autocommit=True
        ),
        signal.SIGTERM,
    )
