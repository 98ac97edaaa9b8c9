from enum import Enum
Colour = Enum("Colour", "R G B P Y")


class Game:
    def __init__(self, rows):
        self.cells = {(r, c): Colour[s] for r, row in enumerate(rows) for c, s in enumerate(row) if s != "."}

    def group(self, start):
        found = [start]
        for r, c in found:
            for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if self.cells.get(cell) == self.cells[start] and cell not in found:
                    found.append(cell)
        return found

    def pop(self):
        gone = {cell for start in self.cells for cell in self.group(start) if len(self.group(start)) >= 4}
        for cell in gone:
            del self.cells[cell]
        return gone

    def fall(self):
        for c in range(6):
            kept = [self.cells.pop((r, c)) for r in range(11, -1, -1) if (r, c) in self.cells]
            for i, colour in enumerate(kept):
                self.cells[11 - i, c] = colour


game, rounds = Game([input() for _ in range(12)]), 0
while game.pop():
    game.fall()
    rounds += 1
print(rounds)
