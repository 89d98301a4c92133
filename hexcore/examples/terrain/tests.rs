use std::{collections::HashSet, fs};

use super::*;

/// The OBJ text for a file that holds `csv`, which the run must leave as it was.
fn convert(csv: &str, output: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("map.csv");
    fs::write(&map, csv).unwrap();
    let cli = Cli {
        map: Some(map.clone()),
        output: folder.path().join(output),
        svg: None,
    };
    let outcome = run(&cli).map_err(|error| format!("{error:#}"));
    assert_eq!(fs::read_to_string(map).unwrap(), csv);
    outcome.map(|_| fs::read_to_string(cli.output).unwrap())
}

/// The first number of each of the three fields on the lines that start with `tag`.
fn records<T: std::str::FromStr>(obj: &str, tag: &str) -> Vec<[T; 3]> {
    let record = |fields: &str| {
        let mut numbers = fields
            .split(' ')
            .map(|field| field.split('/').next()?.parse().ok());
        [(); 3].map(|()| numbers.next().flatten().unwrap())
    };
    obj.lines()
        .filter_map(|line| line.strip_prefix(tag))
        .map(record)
        .collect()
}

#[test]
fn the_file_is_a_closed_solid_with_the_volume_of_its_columns() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        let (columns, rows) = (rng.usize(1..8), rng.usize(2..8));
        let mut heights: Vec<f64> = (0..columns * rows)
            .map(|_| f64::from(rng.u8(..9)) / 2.0)
            .collect();
        heights[0] += 1.0;
        let line = |row: &[f64]| Vec::from_iter(row.iter().map(f64::to_string)).join(",") + "\n";
        let obj = convert(
            &String::from_iter(heights.chunks(columns).map(line)),
            "a.obj",
        )
        .unwrap();

        let (points, faces) = (records::<f64>(&obj, "v "), records::<usize>(&obj, "f "));
        let edges: HashSet<_> = faces
            .iter()
            .flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)])
            .collect();
        assert_eq!(edges.len(), 3 * faces.len());
        assert!(edges.iter().all(|&(from, to)| edges.contains(&(to, from))));
        // Each triangle adds the prism between it and the floor, or takes it away.
        let prism = |face: &[usize; 3]| {
            let [a, b, c] = face.map(|number| points[number - 1]);
            let shadow = ((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2])) / 2.0;
            shadow * (a[1] + b[1] + c[1]) / 3.0
        };
        let expected = heights.iter().sum::<f64>() * 1.5 * 3_f64.sqrt();
        assert!((faces.iter().map(prism).sum::<f64>() / expected - 1.0).abs() < 1e-5);
    }
}

#[test]
fn the_second_column_sits_half_a_cell_south() {
    let points = records::<f64>(&convert("0,2\n0,0\n", "a.obj").unwrap(), "v ");
    let mean = [0, 1, 2].map(|axis| points.iter().map(|point| point[axis]).sum::<f64>() / 12.0);
    assert_eq!(
        mean.map(|part| (part * 1000.0).round()),
        [1500.0, 1000.0, 866.0]
    );
}

#[test]
fn a_bad_map_or_output_is_named() {
    for (csv, output, cause) in [
        ("1,2\n3\n", "a.obj", "line 2"),
        ("1,2\n3,-1\n", "a.obj", "line 2: column 2 is `-1`"),
        ("1,1e39\n", "a.obj", "not a height"),
        ("0,0\n", "a.obj", "every height is 0"),
        ("1,2\n", "./map.csv", "overwritten"),
        ("1,2\n", "no/a.obj", "cannot write"),
    ] {
        let error = convert(csv, output).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
