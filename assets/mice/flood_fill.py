"""A flood-fill mouse for the mms protocol.

It takes each wall that it has not seen to be open, and heads for the centre and back
until the best route that this leaves is all known. Then it runs that route at speed.
"""

import sys

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # north, east, south, west
START = (0, 0)


def ask(*words):
    print(*words, flush=True)
    return input()


def beside(room, heading):
    return room[0] + STEPS[heading][0], room[1] + STEPS[heading][1]


class Mouse:
    def __init__(self):
        width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
        self.rooms = {(x, y) for x in range(width) for y in range(height)}
        xs, ys = ({(side - 1) // 2, side // 2} for side in (width, height))
        self.centre = {(x, y) for x in xs for y in ys}
        self.room, self.heading = START, 0
        self.walls, self.visited, self.shown = set(), set(), {}

    def ways(self, room):
        """Each heading that no known wall blocks, with the room that it leads to."""
        for heading in range(4):
            near = beside(room, heading)
            if near in self.rooms and (room, heading) not in self.walls:
                yield heading, near

    def flood(self, goals):
        distances, queue = dict.fromkeys(goals, 0), list(goals)
        for room in queue:
            for _, near in self.ways(room):
                if near not in distances:
                    distances[near] = distances[room] + 1
                    queue.append(near)
        return distances

    def route(self, goals):
        """Each heading and room on the way downhill, going straight where that is as good."""
        distances, room, heading = self.flood(goals), self.room, self.heading
        if room not in distances:
            sys.exit("The centre cannot be reached.")
        self.show(distances)
        route = []
        while distances[room]:
            ways = [(distances[near], way != heading, way, near) for way, near in self.ways(room)]
            *_, heading, room = min(ways)
            route.append((heading, room))
        return route

    def show(self, distances):
        for room, distance in distances.items():
            if self.shown.get(room) != distance:
                print("setText", *room, distance)
        self.shown = distances

    def look(self):
        if self.room not in self.visited:
            self.visited.add(self.room)
            for turn, side in (0, "Front"), (1, "Right"), (3, "Left"):
                heading = (self.heading + turn) % 4
                if ask("wall" + side) == "true":
                    self.walls |= {(self.room, heading), (beside(self.room, heading), (heading + 2) % 4)}
                    print("setWall", *self.room, "nesw"[heading])

    def move(self, heading, rooms):
        turn = (heading - self.heading) % 4
        for command in ["turnLeft"] if turn == 3 else ["turnRight"] * turn:
            ask(command)
        ask("moveForward", len(rooms))
        self.room, self.heading = rooms[-1], heading

    def explore(self, goals):
        route = []
        while self.room not in goals:
            if ask("wasReset") == "true":
                print("Reset: back to the start.", file=sys.stderr)
                ask("ackReset")
                self.room, self.heading, route = START, 0, []
                continue
            self.look()
            if not route or (self.room, route[0][0]) in self.walls:
                route = self.route(goals)
            heading, room = route.pop(0)
            self.move(heading, [room])
        self.look()

    def race(self, route):
        stretch = []
        for (heading, room), (next_heading, _) in zip(route, [*route[1:], (None, None)], strict=True):
            print("setColor", *room, "g")
            stretch.append(room)
            if next_heading != heading:
                self.move(heading, stretch)
                stretch = []


def main():
    mouse = Mouse()
    while True:
        mouse.explore(mouse.centre)
        print(f"At the centre, having seen {len(mouse.visited)} rooms.", file=sys.stderr)
        mouse.explore({START})
        route = mouse.route(mouse.centre)
        if all(room in mouse.visited for _, room in route):
            print(f"Racing {len(route)} rooms: no route is shorter.", file=sys.stderr)
            return mouse.race(route)


if __name__ == "__main__":
    main()
