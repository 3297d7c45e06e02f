//! Feeds cases to the adapter. core/code/runner/runner.cpp describes the lines.
use std::io::BufRead;

thread_local!(static SAID: std::cell::RefCell<String> = Default::default());

pub fn out(path: &str, value: f64) {
    SAID.with(|said| said.borrow_mut().push_str(&format!(" {path}={value:e}")));
}

pub fn serve(call: fn(&[f64]) -> f64) {
    std::panic::set_hook(Box::new(|panic| {
        let payload = panic.payload();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("panic");
        let place = panic.location().map(ToString::to_string).filter(|place| place.starts_with("graze_code"));
        println!("@graze crash {} {}", text.replace('\n', " "), place.unwrap_or_default());
    }));
    println!("@graze ready");
    for line in std::io::stdin().lock().lines() {
        let numbers: Vec<f64> = line.unwrap_or_default().split(' ').filter_map(|word| word.parse().ok()).collect();
        let outcome = std::panic::catch_unwind(|| call(&numbers));
        let said = SAID.with(|said| said.take());
        if let Ok(result) = outcome {
            println!("@graze = {result:e}{said}");
        }
    }
}
