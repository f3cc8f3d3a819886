"""Techniques that count the cells which a number's group can reach."""

from __future__ import annotations

from pencilworks.genres.choco_banana.techniques.groups import (
    first,
    group_at,
    group_name,
    marked_numbers,
    painted,
    reach_of,
    room_for,
    room_told,
    spread,
    white_numbers,
    with_neighbours,
)
from pencilworks.kit import Example, Finding, Position, say, technique


@technique(
    "no-room",
    cost=2.5,
    at=lambda now: now.board.numbers,
    lesson=(
        "Count the cells that a number's group could reach without joining a different number. "
        "If they are too few in one colour, the number has the other."
    ),
    example=Example(". . . 5 / . 5 . . / . . . . / 8 . . .", marks="???. / ?.?? / ???? / ????"),
)
def no_room(now: Position, clue: int) -> Finding | int:
    board, number, seen = now.board, now.board.value(clue), clue
    for is_shaded, own, other in (False, now.white, now.shaded), (True, now.shaded, now.white):
        if clue & other:
            continue
        reach, looked = reach_of(board, clue, clue, own, other, number)
        if reach.bit_count() < number:
            cites, clues = room_for(board, clue, own, other).grounds(board, reach)
            words = say(
                "the {name} of {it:clue} has room for only {room}"
                if clue & own
                else "{it:clue}, as {name}, has room for only {room}, so {so}",
                name=group_name(is_shaded),
                it=clue,
                room=room_told(reach, clues),
            )
            if clue & own:
                return Finding(words, cites=cites | clue, clues=clues | clue, fails=True)
            return painted(words, clue, not is_shaded, cites, clues | clue)
        seen |= looked
    return seen


@technique(
    "just-enough-room",
    cost=2,
    at=marked_numbers,
    lesson="A group that can reach only as many cells as its number takes them all.",
    example=Example(". 7 . . / . . . . / . 4 3 . / . . . .", marks="?.?? / ???? / ##.? / ????"),
)
def just_enough_room(now: Position, clue: int) -> Finding | int:
    board, number, group = now.board, now.board.value(clue), group_at(now, clue)
    if not group.rim & now.open:
        return 0
    own, other = (now.shaded, now.white) if group.is_shaded else (now.white, now.shaded)
    reach, seen = reach_of(board, clue, clue, own, other, number + 1)
    if reach.bit_count() != number or not reach & now.open:
        return seen
    cites, clues = room_for(board, clue, own, other).grounds(board, reach)
    words = say(
        "the {name} of {clue:clue} has room for just {room}, so {so}",
        name=group.name,
        clue=clue,
        room=room_told(reach, clues),
    )
    return painted(words, reach, group.is_shaded, cites | clue, clues | clue)


@technique(
    "bottleneck",
    cost=3,
    at=white_numbers,
    lesson="If a banana cannot reach its size without some cell, that cell is white.",
    example=Example("5 . . . / . 3 . . / . 4 . . / . 4 . .", marks=".??? / ???? / ???? / ????"),
)
def bottleneck(now: Position, clue: int) -> Finding | int:
    board, number = now.board, now.board.value(clue)
    if not group_at(now, clue).rim & now.open:
        return 0
    room = room_for(board, clue, now.white, now.shaded)
    seen = spread(board, clue, room.free, number)
    necks = seen & now.open & board.framed(board.all ^ room.free)
    while necks:
        neck = first(necks)
        reach = spread(board, clue, room.free ^ room.free & neck, number)
        necks, seen = necks ^ neck, seen | reach
        if reach.bit_count() >= number:
            necks &= reach
            continue
        cites, clues = room.grounds(board, reach)
        words = say(
            "the banana of {clue:clue} needs {neck:cells}, or else it has room for only {room}, "
            "so {so}",
            neck=neck,
            clue=clue,
            room=room_told(reach, clues),
        )
        return Finding(words, white=neck, cites=cites | clue, clues=clues | clue)
    return with_neighbours(board, board.framed(seen), now.white)
