walls = []
