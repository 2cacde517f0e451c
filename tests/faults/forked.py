"""A server that starts quickly enough to be killed fifty times: it imports and compiles once."""

import os
import signal
import sys
from subprocess import PIPE, Popen

from jinja2 import FileSystemBytecodeCache

from casino import cli
from casino.web import create_app
from tests.support.server import APP, Server


class ForkedServer(Server):
    """Each start is a new process that opens the database from cold. `process` is their parent."""

    _child = None

    def __enter__(self):
        command = [sys.executable, "-m", "tests.faults.forked", self._folder.name, *self.flags]
        self.process = Popen(command, stdin=PIPE, stdout=PIPE, text=True, cwd=APP.parent)
        return self.start()

    def __exit__(self, *failure):
        super().__exit__(*failure)
        self.process.communicate()

    def launch(self):
        self._log.write_text("")
        self._child = int(self._tell_parent(self._log))

    def kill(self):
        if self._child:
            os.kill(self._child, signal.SIGKILL)
            self._child = None
            self._tell_parent("reap it")

    def _tell_parent(self, line):
        print(line, file=self.process.stdin, flush=True)
        return self.process.stdout.readline()


def fork_servers(cache_folder, *flags):
    """For each line read, fork a server and print its id. At the next, wait for it to end."""

    def create_with_compiled_templates(*arguments, **options):
        app = create_app(*arguments, **options)
        app.jinja_env.bytecode_cache = FileSystemBytecodeCache(cache_folder)
        return app

    cli.create_app = create_with_compiled_templates
    for log in sys.stdin:
        if (child := os.fork()) == 0:
            output = os.open(log.strip(), os.O_WRONLY)
            os.dup2(output, 1)
            os.dup2(output, 2)
            os._exit(cli.main(flags))
        print(child, flush=True)
        sys.stdin.readline()
        os.waitpid(child, 0)
        print(flush=True)


if __name__ == "__main__":
    fork_servers(*sys.argv[1:])
