import sys
cells = list("".join(sys.stdin.read().split()))


def flood(i, colour):
    if cells[i] != colour:
        return []
    cells[i] = "."
    found = [i]
    for j in [i - 6] * (i >= 6) + [i + 6] * (i < 66) + [i - 1] * (i % 6 > 0) + [i + 1] * (i % 6 < 5):
        found += flood(j, colour)
    return found


for rounds in range(99):
    popped = False
    for i, colour in enumerate(cells):
        found = flood(i, colour) if colour != "." else []
        popped |= len(found) >= 4
        for j in found * (len(found) < 4):
            cells[j] = colour
    if not popped:
        break
    for c in range(6):
        cells[c::6] = sorted(cells[c::6], key=lambda s: s != ".")
print(rounds)
