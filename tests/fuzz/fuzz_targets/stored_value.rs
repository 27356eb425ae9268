//! Each line is a node, and the last is the value. It is refused, or is stored and read back as itself.
#![no_main]

use partizan::Value;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut nodes: Vec<&str> = text.lines().collect();
    let value = nodes.pop();
    let stored = serde_json::json!({ "version": 1, "nodes": nodes, "value": value });
    if let Ok(value) = serde_json::from_value::<Value>(stored) {
        let again = serde_json::to_value(&value).unwrap();
        assert_eq!(serde_json::from_value::<Value>(again).unwrap(), value);
    }
});
