int inside(float (*polygon)[2], int count, const float point[2]) {
    int odd = 0;
    for (int i = 0, j = count - 1; i < count; j = i++) {
        if ((polygon[i][1] > point[1]) == (polygon[j][1] > point[1])) continue;
        float t = (point[1] - polygon[i][1]) / (polygon[j][1] - polygon[i][1]);
        odd ^= point[0] < polygon[i][0] + t * (polygon[j][0] - polygon[i][0]);
    }
    return odd;
}
