"""Tools that a contributor may lack. CI must have them all."""

import importlib.util
import os

import pytest

IN_CI = os.environ.get("CI") == "true"
PEERS = {"torch", "keras", "sklearn"}


def missing(reason):
    (pytest.fail if IN_CI else pytest.skip)(reason)


def need_peer(name):
    if importlib.util.find_spec(name) is None:
        missing(f"{name} is not installed: run `make peers`")
