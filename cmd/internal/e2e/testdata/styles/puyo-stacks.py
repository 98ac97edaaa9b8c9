import sys


def group(stacks, start):
    found = [start]
    for c, h in found:
        for x, y in (c + 1, h), (c - 1, h), (c, h + 1), (c, h - 1):
            if 0 <= x < 6 and 0 <= y < len(stacks[x]) and stacks[x][y] == stacks[c][h] and (x, y) not in found:
                found.append((x, y))
    return found


def step(stacks):
    return ["".join(s for h, s in enumerate(stack) if len(group(stacks, (c, h))) < 4) for c, stack in enumerate(stacks)]


def chain(stacks):
    after = step(stacks)
    return 0 if after == stacks else 1 + chain(after)


print(chain(["".join(column)[::-1].rstrip(".") for column in zip(*sys.stdin.read().split())]))
