class Contact {
    boolean deep;

    static Contact between(float ax, float ay, float ar, float bx, float by, float br) {
        double depth = ar + br - Math.hypot(ax - bx, ay - by);
        if (depth <= 0) return null;
        Contact contact = new Contact();
        contact.deep = depth > 1;
        return contact;
    }
}
