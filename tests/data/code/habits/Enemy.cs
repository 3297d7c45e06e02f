using UnityEngine;

public class Enemy : MonoBehaviour {
    [SerializeField] private float radius = 1f;
    public Animator animator;
    void Update() { animator.Play("idle"); }
    bool Sees(Vector2 point, out float distance) {
        distance = Vector2.Distance(transform.position, point);
        Debug.Log(distance);
        return distance < radius;
    }
}
