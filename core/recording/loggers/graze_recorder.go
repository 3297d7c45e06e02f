// Writes a recording for Graze. Save this as graze_recorder.go, in your game's package, and add:
//
//	rec, err := NewGrazeRecorder("run.jsonl")
//	rec.Rect("wall 1", 0, 64, 16, 16) // each solid once, by a name of its own
//	// In every frame, after the collisions:
//	rec.Rect("player", x, y, w, h) // where it is now
//	rec.Wanted(dx, dy)             // the move that it tried
//	rec.EndFrame()
//
// Then run: graze run.jsonl

package main

import (
	"encoding/json"
	"fmt"
	"os"
)

type grazeKeys = map[string]interface{}

type GrazeRecorder struct {
	out    *json.Encoder
	frame  int
	shapes []grazeKeys
	gone   []string
	values grazeKeys
}

func NewGrazeRecorder(path string) (*GrazeRecorder, error) {
	file, err := os.Create(path)
	return &GrazeRecorder{out: json.NewEncoder(file), shapes: []grazeKeys{}, gone: []string{}, values: grazeKeys{}}, err
}

// Rect has at x, y the corner with the least coordinates.
func (rec *GrazeRecorder) Rect(name string, x, y, w, h float64) {
	rec.shapes = append(rec.shapes, grazeKeys{"name": name, "type": "rect",
		"x": grazeValue(x), "y": grazeValue(y), "w": grazeValue(w), "h": grazeValue(h)})
}

func (rec *GrazeRecorder) Circle(name string, x, y, r float64) {
	rec.shapes = append(rec.shapes, grazeKeys{"name": name, "type": "circle",
		"x": grazeValue(x), "y": grazeValue(y), "r": grazeValue(r)})
}

func (rec *GrazeRecorder) Polygon(name string, points [][2]float64) {
	rec.shapes = append(rec.shapes, grazeKeys{"name": name, "type": "polygon", "points": grazeValue(points)})
}

// Wanted is of the last shape: its speed times the frame's time, before any collision.
func (rec *GrazeRecorder) Wanted(dx, dy float64) {
	rec.shapes[len(rec.shapes)-1]["move"] = grazeValue([2]float64{dx, dy})
}

// Role is of the last shape, if it is not plainly solid: "one-way", "trigger", "hazard" and so on.
func (rec *GrazeRecorder) Role(role string) { rec.shapes[len(rec.shapes)-1]["role"] = role }

// Value is anything that you want to see beside this frame.
func (rec *GrazeRecorder) Value(key string, value interface{}) { rec.values[key] = grazeValue(value) }

func (rec *GrazeRecorder) Gone(name string) { rec.gone = append(rec.gone, name) }

func (rec *GrazeRecorder) EndFrame() error {
	line := rec.values
	line["frame"], line["shapes"], line["gone"] = rec.frame, rec.shapes, rec.gone
	rec.frame, rec.shapes, rec.gone, rec.values = rec.frame+1, []grazeKeys{}, []string{}, grazeKeys{}
	return rec.out.Encode(line)
}

// What JSON cannot hold, such as NaN, becomes text.
func grazeValue(value interface{}) interface{} {
	if text, err := json.Marshal(value); err == nil {
		return json.RawMessage(text)
	}
	return fmt.Sprint(value)
}
