import turtle


class Frog(turtle.Turtle):
    def __init__(self, radius):
        super().__init__("circle")
        self.radius = radius

    def bumps(self, other):
        return self.distance(other) < self.radius + other.radius
