//! Each page of the manual is listed, and its links work in rustdoc and on a repository host.

use std::fs;
use std::path::Path;

#[test]
fn pages_are_listed_and_link_by_reference() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let (readme, module) = (
        include_str!("../../README.md"),
        include_str!("../../src/manual.rs"),
    );
    let mut links = 0;
    for entry in fs::read_dir(&docs).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if !name.ends_with(".md") {
            continue;
        }
        assert!(
            readme.contains(&format!("(docs/{name})")),
            "the README lacks {name}"
        );
        assert!(
            module.contains(&format!("\"{name}\"")),
            "src/manual.rs lacks {name}"
        );
        let page = fs::read_to_string(docs.join(&name)).unwrap();
        let targets = |open, close| {
            let after = page.split(open).skip(1);
            after
                .filter_map(move |rest| rest.split(close).next())
                .filter(|target| target.contains(".md") && !target.contains("://"))
        };
        assert_eq!(
            targets("](", ')').next(),
            None,
            "{name} should link as [text][page.md]"
        );
        for label in targets("][", ']') {
            assert!(
                page.contains(&format!("\n[{label}]: {label}")),
                "{name} does not define [{label}]"
            );
            assert!(
                module.contains(&format!("\"{label}\"")),
                "src/manual.rs lacks {label}"
            );
            links += 1;
        }
    }
    assert!(links > 0);
}
