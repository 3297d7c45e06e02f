from engine import textures


class Picture:
    @property
    def radius(self):
        return textures.load(self.file).width / 2

    def holds(self, px, py):
        return (px - self.x) ** 2 + (py - self.y) ** 2 < self.radius**2
