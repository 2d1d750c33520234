"""What a cluster's worker is asked to call. It is sent whole, since the worker's vcvt may differ."""

import pickle
import traceback


def guarded(
    task: bytes, version: str, code: tuple[tuple[tuple[str, str], str], ...], run: str
) -> tuple[str, bytes]:
    """Gives the kind of outcome, and a pickle of it. Other code than the client's never reads the task."""
    from distributed import get_worker

    worker = f"the worker {get_worker().address}"
    try:
        import vcvt

        if vcvt.__version__ != version:
            problem = f"has vcvt {vcvt.__version__}, and this machine {version}; install the same on both"
            return "refusal", pickle.dumps(f"{worker} {problem}, and restart the workers")
        from vcvt_conformance.execution.identity import objection
    except Exception as error:
        problem = f"cannot import vcvt ({error}); install this machine's vcvt {version} where the workers run"
        return "refusal", pickle.dumps(f"{worker} {problem}")
    try:
        if found := objection(code, run):
            return "refusal", pickle.dumps(f"{worker} {found}")
        return "result", pickle.dumps(pickle.loads(task)())
    except vcvt.VcvtError as error:
        if type(error) is vcvt.VcvtError:  # such as a cast that cannot be loaded there
            return "refusal", pickle.dumps(f"on {worker}: {error}")
        return "error", pickle.dumps(error)
    except Exception as error:
        return "failure", pickle.dumps(
            f"{worker} failed: {traceback.format_exception_only(error)[-1].strip()}"
        )
