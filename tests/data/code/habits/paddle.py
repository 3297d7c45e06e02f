import sys
from settings import SPEED
from shapes import Disc
from engine.sprites import Sprite

screen = open_window(SPEED)


class Paddle(Sprite):
    def __init__(self, image):
        self.image = load(image)
        self.x, self.y, self.width, self.height = 0, 0, 40, 8

    @property
    def right(self):
        return self.x + self.width

    def touches(self, ball: Disc):
        print("testing", ball.radius)
        draw_outline(screen, self.image)
        x = min(max(ball.x, self.x), self.right)
        y = min(max(ball.y, self.y), self.y + self.height)
        return ball.distance_to(x, y) < ball.radius


while True:
    sys.exit(update(screen))
