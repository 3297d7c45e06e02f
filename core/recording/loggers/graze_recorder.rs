//! Writes a recording for Graze. Save this as graze_recorder.rs, and add to your game:
//!
//! ```text
//! mod graze_recorder;
//! let mut rec = graze_recorder::Recorder::create("run.jsonl")?;
//! rec.rect("wall 1", 0.0, 64.0, 16.0, 16.0);    // each solid once, by a name of its own
//! // In every frame, after the collisions:
//! rec.rect("player", x, y, w, h);               // where it is now
//! rec.wanted(dx, dy);                           // the move that it tried
//! rec.end_frame()?;
//! ```
//!
//! Then run: graze run.jsonl
//! In Bevy y runs up: call `rec.flag("y_up", true)` once.
#![allow(dead_code)]

use std::fs::File;
use std::io::{Result, Write};
use std::mem::take;

pub struct Recorder {
    file: File,
    frame: u64,
    shapes: String,
    gone: Vec<String>,
    values: String,
}

impl Recorder {
    pub fn create(path: &str) -> Result<Self> {
        Ok(Self { file: File::create(path)?, frame: 0, shapes: String::new(), gone: Vec::new(), values: String::new() })
    }

    /// x, y is the corner with the least coordinates.
    pub fn rect<N: Into<f64>>(&mut self, name: &str, x: N, y: N, w: N, h: N) {
        self.shape(name, "rect", format!(r#""x":{},"y":{},"w":{},"h":{}"#, number(x), number(y), number(w), number(h)));
    }

    pub fn circle<N: Into<f64>>(&mut self, name: &str, x: N, y: N, r: N) {
        self.shape(name, "circle", format!(r#""x":{},"y":{},"r":{}"#, number(x), number(y), number(r)));
    }

    pub fn polygon<N: Into<f64> + Copy>(&mut self, name: &str, points: &[[N; 2]]) {
        let listed: Vec<String> = points.iter().map(|point| pair(point[0], point[1])).collect();
        self.shape(name, "polygon", format!(r#""points":[{}]"#, listed.join(",")));
    }

    /// Of the last shape: its speed times the frame's time, before any collision.
    pub fn wanted<N: Into<f64>>(&mut self, dx: N, dy: N) {
        self.shapes += &format!(r#","move":{}"#, pair(dx, dy));
    }

    /// Of the last shape, if it is not plainly solid: "one-way", "trigger", "hazard" and so on.
    pub fn role(&mut self, role: &str) {
        self.shapes += &format!(r#","role":{}"#, quoted(role));
    }

    /// Any number, text or flag that you want to see beside this frame.
    pub fn value<N: Into<f64>>(&mut self, key: &str, value: N) {
        self.values += &format!(",{}:{}", quoted(key), number(value));
    }

    pub fn text(&mut self, key: &str, value: &str) {
        self.values += &format!(",{}:{}", quoted(key), quoted(value));
    }

    pub fn flag(&mut self, key: &str, value: bool) {
        self.values += &format!(",{}:{}", quoted(key), value);
    }

    pub fn gone(&mut self, name: &str) {
        self.gone.push(quoted(name));
    }

    pub fn end_frame(&mut self) -> Result<()> {
        if !self.shapes.is_empty() {
            self.shapes.push('}');
        }
        let (shapes, gone, values) = (take(&mut self.shapes), take(&mut self.gone).join(","), take(&mut self.values));
        let line = format!("{{\"frame\":{},\"shapes\":[{}],\"gone\":[{}]{}}}\n", self.frame, shapes, gone, values);
        self.frame += 1;
        self.file.write_all(line.as_bytes())
    }

    fn shape(&mut self, name: &str, kind: &str, numbers: String) {
        let before = if self.shapes.is_empty() { "" } else { "}," };
        self.shapes += &format!(r#"{}{{"name":{},"type":"{}",{}"#, before, quoted(name), kind, numbers);
    }
}

fn pair<N: Into<f64>>(x: N, y: N) -> String {
    format!("[{},{}]", number(x), number(y))
}

fn number<N: Into<f64>>(value: N) -> String {
    let value: f64 = value.into();
    if value.is_finite() { value.to_string() } else { quoted(&value.to_string()) }
}

fn quoted(plain: &str) -> String {
    let escape = |c: char| if c < ' ' || c == '"' || c == '\\' { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    format!("\"{}\"", plain.chars().map(escape).collect::<String>())
}
