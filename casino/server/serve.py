"""The listening socket, and waitress set up for a room full of phones."""

import errno
import gc
import logging
import socket
import sys
from collections.abc import Iterable
from typing import BinaryIO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server
from werkzeug.wsgi import FileWrapper

from casino.web.network import is_every_interface
from casino.web.work_queue import MOST_WAITING

DEFAULT_PORT = 8000
PORTS_TO_TRY = 100
THREADS = MOST_WAITING + 4  # Four are left for moves when the coach's queue is full.
MOST_CONNECTIONS = 1000
IDLE_SECONDS = 30
_SEND_BUFFER = 256 * 1024  # bytes; enough for any page or picture
_WINDOWS_CONNECTIONS = 450  # select() there takes 512 sockets.
_SPARE_DESCRIPTORS = 128
_RESERVED_BY_WINDOWS = 10013

Server = BaseWSGIServer | MultiSocketServer


class CannotListen(Exception):
    """The message is one line, for the person hosting."""


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on `port`, or with none named, on the first free one from the default up."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        if is_every_interface(host) and _is_taken_on_loopback(candidate):
            continue
        try:
            return _bind(host, candidate)
        except (OSError, TypeError) as error:  # A host name that cannot be encoded is a TypeError.
            if not _means_taken(error):
                cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
                raise CannotListen(f"cannot listen on {host} port {candidate}: {cause}") from error
    raise CannotListen(f"port {ports[0]} is already in use; choose another with --port")


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    takes_ipv4_too = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, dualstack_ipv6=takes_ipv4_too)


def _is_taken_on_loopback(port: int) -> bool:
    """Whether another program would answer at localhost.

    macOS and Windows let us listen on every interface although it holds that port.
    """
    for host in ("127.0.0.1", "::1"):
        try:
            _bind(host, port).close()
        except OSError as error:
            if _means_taken(error):
                return True
    return False


def _means_taken(error: Exception) -> bool:
    codes = {getattr(error, "errno", None), getattr(error, "winerror", None)}
    return bool(codes & {errno.EADDRINUSE, _RESERVED_BY_WINDOWS})


def build_server(app: Flask, listener: socket.socket) -> Server:
    """The server that users get. Its `run()` serves until the thread is interrupted."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # The system would take megabytes of answers for a client who never reads, and all are work.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    if sys.platform == "linux":
        # waitress never closes a connection whose answers go unread, so the system is asked to.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, IDLE_SECONDS * 1000)
    return create_server(
        _without_open_files(app),
        sockets=[listener],
        threads=THREADS,
        connection_limit=_connection_limit(),
        asyncore_use_poll=True,  # select() fails on descriptors above 1,023.
        channel_timeout=IDLE_SECONDS,
        max_request_body_size=16 * 1024 * 1024,  # The app refuses smaller ones with its own page.
        # A thread never waits for a client to read. The unread answers stay few, because waitress
        # takes no more requests from a client who has any, and few requests fit in one read.
        outbuf_high_watermark=sys.maxsize,
        recv_bytes=1024,
        log_socket_errors=False,  # A phone that walks out of range is no news.
        ident="casino",
    )


def _without_open_files(app: Flask) -> WSGIApplication:
    """waitress would hold a file open until the client had read it, and run out of descriptors."""

    def read_in_large_pieces(file: BinaryIO, _usual_size: int = 0) -> FileWrapper:
        return FileWrapper(file, _SEND_BUFFER)

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["wsgi.file_wrapper"] = read_in_large_pieces
        return app(environ, start_response)

    return application


def serve(app: Flask, listener: socket.socket) -> None:
    """Give the process over to serving, until Ctrl-C and the end of the requests in hand."""
    sys.setswitchinterval(0.001)  # The coach then hands the interpreter back to moves quickly.
    server = build_server(app, listener)
    gc.freeze()  # A full collection stops every thread, so spare it what lives for good.
    server.run()


def _connection_limit() -> int:
    if sys.platform == "win32":
        return _WINDOWS_CONNECTIONS
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_CONNECTIONS + _SPARE_DESCRIPTORS
    if 0 <= allowed < wanted:  # macOS starts at 256; a negative limit is none
        allowed = wanted if ceiling < 0 else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, ceiling))
        return max(allowed - _SPARE_DESCRIPTORS, allowed // 2)
    return MOST_CONNECTIONS
