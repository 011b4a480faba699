import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import joblib
import pytest
from numpy.testing import assert_array_equal

import principal_curves as pc
from principal_curves import _engine, _node


def lambda_of(rows):
    return pc.fit(rows, method="hs").lambda_


def endless(rows):
    pc.bootstrap(rows, method="hs", replicates=100_000)


@contextmanager
def soon(pid, number):
    """Sends a signal while the body runs."""
    timer = threading.Timer(0.5, os.kill, (pid, number))
    timer.start()
    yield
    timer.join()


def test_threads_and_processes_get_their_own_results(arc):
    clouds = [arc * scale for scale in range(1, 7)]
    expected = [lambda_of(cloud) for cloud in clouds]
    with ThreadPoolExecutor(4) as pool:
        assert_array_equal(list(pool.map(lambda_of, clouds)), expected)
    results = joblib.Parallel(2)(joblib.delayed(pc.fit)(cloud, method="hs") for cloud in clouds)
    assert_array_equal([result.lambda_ for result in results], expected)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_fork_while_another_thread_has_the_lock(arc):
    expected, pid = lambda_of(arc), _engine._node.process.pid
    with _engine._lock, multiprocessing.get_context("fork").Pool(2) as pool:
        assert_array_equal(pool.map_async(lambda_of, [arc] * 4).get(120), [expected] * 4)
    assert_array_equal(lambda_of(arc), expected)
    assert _engine._node.process.pid == pid


def test_an_interrupt_ends_the_work_and_models_still_serve(arc):
    result, process = pc.fit(arc), _engine._node.process
    with soon(os.getpid(), signal.SIGINT), pytest.raises(KeyboardInterrupt):
        endless(arc)
    assert process.returncode == -signal.SIGKILL
    assert_array_equal(result.project(arc)["lambda"], result.lambda_)


def test_node_may_die_during_a_call_or_between_calls(arc):
    expected = lambda_of(arc)
    with soon(_engine._node.process.pid, signal.SIGKILL), pytest.raises(pc.EngineError, match="signal 9"):
        endless(arc)
    assert_array_equal(lambda_of(arc), expected)
    _engine._node.process.kill()
    _engine._node.process.wait()
    assert_array_equal(lambda_of(arc), expected)


@pytest.mark.parametrize("ending", ["pass", "os.kill(os.getpid(), 9)"])
def test_node_ends_with_python(ending):
    # Node inherits the write end of a pipe, so reading it returns only when Node has ended.
    read, write = os.pipe()
    code = f"""
import functools, os, subprocess, principal_curves
subprocess.Popen = functools.partial(subprocess.Popen, pass_fds=[{write}])
principal_curves.describe()
os.write({write}, b"started")
{ending}
"""
    subprocess.run([sys.executable, "-c", code], pass_fds=[write])
    os.close(write)
    with open(read, "rb") as pipe:
        assert pipe.read() == b"started"


def test_a_missing_or_old_node_is_one_line(monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.setattr(_node, "OLDEST_NODE", 999)
        with pytest.raises(pc.EngineError, match=r"^.*Node.js 999 or later, and .* is v\d+.*install.*$"):
            _node.find_node()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    with pytest.raises(pc.EngineError, match="Node.js 20 or later, and none is on the PATH: install"):
        _node.find_node()
