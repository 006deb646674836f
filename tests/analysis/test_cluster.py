"""A real dask cluster on loopback, with each worker a process of its own."""

import subprocess
import sys

import pytest

from tests.analysis.fields import scenario
from tests.campaign.wars import FEUD
from tests.cli.fields import write
from wartable.analysis.simulate import simulate

distributed = pytest.importorskip("distributed")


@pytest.fixture
def scheduler():
    with distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", protocol="tcp://", dashboard_address="127.0.0.1:0", silence_logs=50
    ) as cluster:
        yield cluster.scheduler_address


@pytest.fixture
def workers(scheduler, tmp_path):
    command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler, "--host", "127.0.0.1"]
    command += ["--nthreads", "1", "--no-nanny", "--no-dashboard", "--local-directory", tmp_path]
    command += ["--dashboard-address", "127.0.0.1:0"]
    started = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
    try:
        with distributed.Client(scheduler) as client:
            client.wait_for_workers(2, timeout=120)
        yield started
    finally:
        for worker in started:
            worker.kill()
            worker.wait()


def test_the_result_is_the_local_one_even_if_a_worker_is_killed_midway(scheduler, workers, wartable):
    def kill_one(so_far):
        if so_far.games == 20:
            workers[0].kill()

    local = simulate(scenario(), 150, seed=7, jobs=1).record()
    assert simulate(scenario(), 150, seed=7, scheduler=scheduler, progress=kill_one).record() == local
    assert workers[0].wait(timeout=10) != 0
    wars = ("campaign", "simulate", write("war.yaml", FEUD), "-n", 2, "--json")
    assert wartable(*wars, "--scheduler", scheduler).json == wartable(*wars, "--jobs", 1).json


def test_a_scheduler_with_no_workers_is_refused(wartable, skirmish_file, scheduler, monkeypatch):
    monkeypatch.setattr("wartable.analysis.workers._WORKER_PATIENCE", 0.1)
    result = wartable("simulate", skirmish_file, "--scheduler", scheduler)
    assert result.status == 2
    assert "has no workers" in result.err


def test_without_the_extra_it_says_what_to_install(wartable, skirmish_file, scheduler, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = wartable("simulate", skirmish_file, "--scheduler", scheduler)
    assert result.status == 2
    assert "wartable[cluster]" in result.err
