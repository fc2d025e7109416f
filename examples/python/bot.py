"""A bot that jabs a guard, and steps back before each of the guard's punches lands."""

import argparse
import contextlib
import pathlib

from spar import Fight

SCENARIO = """
title: A bot beats a guard unhurt
player: {mode: jab}
npcs:
  guard: {pos: [120, 0], hostile: true}
"""
FRAME = 20
JAB_COOLDOWN = 500
JAB_REACH = 55
GUARDS_REACH = 48


def play(fight: Fight) -> None:
    now = next_jab = 0
    while True:
        is_over = fight.play_until(now)
        for event in fight.events():
            if event.kind in (b"hit", b"miss"):
                print(f"{event.time}ms {event.text.decode()}")
        if is_over:
            return
        player, guard = fight.actors()
        gap = guard.x - player.x
        is_threatened = bool(guard.ability) and guard.lands - now < 400 and gap <= GUARDS_REACH
        fight.key("A", is_threatened)
        if not is_threatened and gap <= JAB_REACH and now >= next_jab:
            fight.step("click: guard")
            next_jab = now + JAB_COOLDOWN
        now += FRAME


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--library", default="libspar.so.0", help="spar's shared library")
    parser.add_argument("--save", type=pathlib.Path, help="write the fight as a scenario")
    options = parser.parse_args()
    with contextlib.closing(Fight(options.library, SCENARIO)) as fight:
        play(fight)
        if options.save:
            options.save.write_text(fight.save(), encoding="utf-8")
        outcome, time, hp = (fight.value(path) for path in ("outcome", "time", "player.hp"))
        print(f"{outcome} at {time}ms with {hp} HP, hash {fight.hash()}")


if __name__ == "__main__":
    main()
