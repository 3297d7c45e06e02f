int meet(float bl, float bt, float br, float bb, float sl, float st, float sr, float sb) {
    if (br < sl || bl > sr || bb < st || bt > sb) return false;
    return true;
}
