"""pytest's option `--vcvt-gpu`. pytest loads this in every run, so it imports vcvt only when asked to."""

from contextlib import ExitStack

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("vcvt").addoption(
        "--vcvt-gpu",
        metavar="GPU",
        help="Run Triton's kernels on vcvt's model of this GPU, with CPU tensors.",
    )


def pytest_configure(config: pytest.Config) -> None:
    """Before collection, since test modules ask Triton for its target as they are imported."""
    if (arch := config.getoption("vcvt_gpu")) is None:
        return
    import vcvt.triton

    stack = ExitStack()
    config.add_cleanup(stack.close)
    try:
        model = stack.enter_context(vcvt.triton.device(arch))
    except vcvt.VcvtError as error:
        raise pytest.UsageError(f"--vcvt-gpu: {error}") from None

    class ModelledGpu:
        @pytest.fixture(scope="session")
        def device(self) -> str:
            """Where tensors go. A suite's own fixture of this name takes its place."""
            return "cpu"

        def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
            terminalreporter.line(
                f"vcvt: Triton's kernels ran on the model of {model.arch}, and not on a GPU."
            )
            if model.assumptions:
                terminalreporter.line(
                    "vcvt: their results may depend on assumptions that no hardware result confirms: "
                    f"{', '.join(model.assumptions)}. 'vcvt rules' explains them."
                )

    config.pluginmanager.register(ModelledGpu())
