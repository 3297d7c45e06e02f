def meets(a, b):
    print "checking", a
    if a.pos[0] > b.pos[0] + b.size[0]:
        print("far"); return False
    return all(a.pos[i] < b.pos[i] + b.size[i] and b.pos[i] < a.pos[i] + a.size[i] for i in (0, 1))
