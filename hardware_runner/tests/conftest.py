import json
import shutil

import pytest

from captures import SMALL, standin, vcvt


@pytest.fixture(scope="session")
def code_object(llvm, tmp_path_factory):
    """Compiled once, for the tests that are not about compiling."""
    path = tmp_path_factory.mktemp("code") / "gfx942.co"
    assert vcvt("capture", "--dry-run", "--arch", "gfx942", *SMALL, "--save-code", path).status == 0
    return path


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "capture"


@pytest.fixture
def capture(code_object, folder):
    def run(setup="", *arguments, **options):
        return standin(
            setup, "capture", "-o", folder, "--code-object", code_object, *(arguments or SMALL), **options
        )

    return run


@pytest.fixture(scope="session")
def sound_capture(code_object, tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "capture"
    assert standin("", "capture", "-o", path, "--code-object", code_object, *SMALL).status == 0
    return path


@pytest.fixture
def copied(sound_capture, folder):
    return shutil.copytree(sound_capture, folder)


@pytest.fixture
def check(cli, folder):
    def run(*options):
        outcome = cli("check", folder, "--json", *options)
        return outcome.status, json.loads(outcome.out)

    return run
