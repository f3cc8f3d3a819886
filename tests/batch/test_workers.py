import itertools
import sys
import time
from functools import partial

import psutil
import pytest

from pencilworks.batch.workers import Workers
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError
from tests.batch import chores
from tests.batch.processes import ended, posix, python, wait_until


@pytest.fixture(scope="module")
def pool():
    with Workers(2) as workers:
        yield workers


def test_results_come_in_input_order(pool):
    expected = [number * number for number in range(600)]
    assert list(pool.map(chores.square_slowly, range(600))) == expected
    assert list(Workers().map(chores.square_slowly, range(20))) == expected[:20]
    assert list(pool.map(abs, [])) == []


def test_endless_input_is_read_only_a_bounded_way_ahead(pool):
    source = itertools.count()
    results = pool.map(abs, source)
    assert list(itertools.islice(results, 100_000)) == list(range(100_000))
    results.close()
    assert next(source) < 120_000


def test_an_error_is_raised_in_its_turn_and_prints_do_no_harm(pool):
    results = pool.map(chores.refuse_seven, range(30))
    assert list(itertools.islice(results, 7)) == list(range(7))
    with pytest.raises(ValueError, match="seven"):
        next(results)


def test_a_dead_worker_costs_a_retry(pool, tmp_path):
    assert list(pool.map(partial(chores.die_once, tmp_path), range(100))) == list(range(100))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["3", "40"]


@pytest.mark.skipif(sys.platform != "linux", reason="counts a process's writes")
def test_a_worker_that_dies_in_the_middle_of_a_reply_costs_a_retry(pool, tmp_path):
    lengths = [1, 50 << 20, 2, 3]
    with budget.limit(60):
        replies = pool.map(partial(chores.zeros_but_die_while_sending, tmp_path), lengths)
        assert list(map(len, replies)) == lengths
    assert (tmp_path / "died").exists()


def test_an_item_that_kills_every_worker_takes_no_other_with_it(pool):
    results = list(pool.map(chores.die_on_forty, range(100), lambda item, cause: (item, cause)))
    assert results.pop(40) == (40, "its worker died 3 times (status 9)")
    assert results == [number for number in range(100) if number != 40]


def test_without_a_stand_in_a_lost_item_is_named(pool):
    with pytest.raises(BudgetError, match="gave up on 40"):
        list(pool.map(chores.die_on_forty, [40]))


def test_a_time_limit_ends_the_wait_and_the_workers():
    before = set(psutil.Process().children())
    with pytest.raises(BudgetError), budget.limit(0.1), Workers(2) as workers:
        list(workers.map(time.sleep, [60, 60]))
    assert set(psutil.Process().children()) <= before


@posix
def test_no_worker_outlives_a_killed_parent(tmp_path):
    script = f"""
from functools import partial
from pencilworks.batch.workers import Workers
from tests.batch.chores import sign_in_and_stay
list(Workers(2).map(partial(sign_in_and_stay, {str(tmp_path)!r}), range(2)))
"""
    with python("-c", script) as parent:
        wait_until(lambda: len(list(tmp_path.iterdir())) == 2)
        pids = [int(path.name) for path in tmp_path.iterdir()]
        assert not any(map(ended, pids))
        parent.kill()
    wait_until(lambda: all(map(ended, pids)), seconds=20)


@pytest.mark.parametrize("arguments", [(-1,), (10_000,), (2, "tcp://127.0.0.1:1")])
def test_bad_worker_settings_are_refused(arguments):
    with pytest.raises(InputError, match="jobs"):
        Workers(*arguments)
