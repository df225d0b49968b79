"""Programs written against a release keep working. Add programs, and never edit one."""

import re
import runpy
from pathlib import Path

import pytest

import fwdprop

PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*.py"))


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_a_frozen_program_prints_what_it_always_has(program, capsys):
    runpy.run_path(str(program))
    assert capsys.readouterr().out == program.with_suffix(".txt").read_text("utf-8")


def test_the_programs_use_every_public_name():
    words = re.findall(r"\w+", "".join(program.read_text("utf-8") for program in PROGRAMS))
    assert set(fwdprop.__all__) <= set(words)
