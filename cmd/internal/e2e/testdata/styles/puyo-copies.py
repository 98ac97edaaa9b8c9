def pop(b):
    new = [row[:] for row in b]
    for r in range(12):
        for c in range(6):
            found = [(r, c)]
            for y, x in found:
                for v, u in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                    if 0 <= v < 12 and 0 <= u < 6 and b[v][u] == b[r][c] and (v, u) not in found:
                        found.append((v, u))
            if len(found) >= 4:
                new[r][c] = "."
    return new


def fall(b):
    columns = ["".join(c).replace(".", "").rjust(12, ".") for c in zip(*b)]
    return [list(row) for row in zip(*columns)]


board = [list(input()) for _ in range(12)]
rounds = 0
while pop(board) != board:
    board = pop(board)
    board = fall(board)
    rounds += 1
print(rounds)
