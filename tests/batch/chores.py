"""Functions for workers to run. They live apart from the tests so that workers start quickly."""

import os
import threading
import time
from pathlib import Path


def square_slowly(number):
    time.sleep(0.02 if number % 50 == 0 else 0)
    return number * number


def refuse_seven(number):
    print("noise")
    if number == 7:
        raise ValueError("seven")
    return number


def die_once(folder, number):
    flag = Path(folder, str(number))
    if number in (3, 40) and not flag.exists():
        flag.touch()
        os._exit(9)
    return number


def die_on_forty(number):
    if number == 40:
        os._exit(9)
    return number


def zeros_but_die_while_sending(folder, length):
    """The first worker to send a long reply ends as soon as it has written part of it."""
    from psutil import Process

    def die(written):
        while Process().io_counters().write_count == written:
            time.sleep(0.0002)
        os._exit(9)

    if length > 1 << 20 and not Path(folder, "died").exists():
        Path(folder, "died").touch()
        threading.Thread(target=die, args=[Process().io_counters().write_count]).start()
    return bytes(length)


def sign_in_and_stay(folder, _):
    Path(folder, str(os.getpid())).touch()
    time.sleep(60)
