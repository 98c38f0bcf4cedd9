//! The shape of the source, as docs/architecture.md states it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The paths in `a::{b, c::d}`, each as its parts.
fn expand(tree: &str) -> Vec<Vec<String>> {
    let (stem, list) = tree.split_once('{').unwrap_or((tree, ""));
    let parts = |path: &str| {
        path.split("::")
            .filter_map(|part| part.split_whitespace().next())
            .map(str::to_owned)
            .collect()
    };
    let leaves = list.split([',', '}']).filter(|leaf| list.is_empty() || !leaf.trim().is_empty());
    leaves.map(|leaf| parts(&format!("{stem}{leaf}"))).collect()
}

/// For each file under `folder`, the files that it imports. `root` is what `crate` means there.
fn imports(root: &Path, folder: &Path) -> BTreeMap<PathBuf, BTreeSet<PathBuf>> {
    let file_of = |module: &Path| {
        [module.with_extension("rs"), module.join("mod.rs")].into_iter().find(|file| file.is_file())
    };
    let mut graph = BTreeMap::new();
    for file in sources(folder).into_iter().filter(|file| !file.ends_with("tests.rs")) {
        let is_root = file.ends_with("mod.rs") || file.ends_with("main.rs");
        let own = if is_root { file.parent().unwrap().to_owned() } else { file.with_extension("") };
        let text = fs::read_to_string(&file).unwrap();
        let uses = ["\nuse ", "\npub use "].into_iter().flat_map(|start| text.split(start).skip(1));
        let mut targets = BTreeSet::new();
        for parts in uses.flat_map(|rest| expand(rest.split(';').next().unwrap())) {
            let (mut module, rest) = match parts[0].as_str() {
                "crate" => (root.to_owned(), &parts[1..]),
                "super" => (own.parent().unwrap().to_owned(), &parts[1..]),
                _ => (own.clone(), &parts[..]),
            };
            let mut target = (parts[0] == "super").then(|| file_of(&module)).flatten();
            for part in rest.iter().take_while(|part| part.starts_with(char::is_lowercase)) {
                module.push(part);
                target = file_of(&module).or(target);
            }
            targets.extend(target.filter(|target| *target != file && target.starts_with(folder)));
        }
        graph.insert(file, targets);
    }
    graph
}

#[test]
fn no_files_of_the_program_or_the_application_import_each_other_in_a_circle() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (root, folder) in
        [(src.join("bin/inarow"), src.join("bin/inarow")), (src.clone(), src.join("app"))]
    {
        let mut graph = imports(&root, &folder);
        assert!(graph.values().map(BTreeSet::len).sum::<usize>() > 50);
        while let Some(leaf) =
            graph.iter().find(|(_, targets)| targets.is_empty()).map(|(file, _)| file.clone())
        {
            graph.remove(&leaf);
            graph.values_mut().for_each(|targets| _ = targets.remove(&leaf));
        }
        assert!(graph.is_empty(), "these are in a circle, or import one: {graph:#?}");
    }
}
