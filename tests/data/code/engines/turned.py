import pygame


def holds(center: pygame.Vector2, width, height, degrees, point: pygame.Vector2):
    local = point.copy()
    local -= center
    local.rotate_ip(-degrees)
    return abs(local.x) <= width / 2 and abs(local.y) <= height / 2
