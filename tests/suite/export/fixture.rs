//! Small charts made by hand, and readers for what they export to.

use std::collections::{BTreeSet, HashMap};
use std::io::Cursor;

use bevy::ecs::world::World;
use headwaters::export::{Export, ExportError, File, Format, Options};
use headwaters::rules::Rules;
use headwaters::terrain::{
    self, Annotations, Chart, ChunkPos, FillOrder, Filler, Finish, Label, MapPlan, Marker, Region,
    Seed, Tile, WorldChart,
};
use hexx::Hex;
use resvg::usvg::roxmltree::Document;

pub struct Sample {
    pub rules: Rules,
    pub tiles: HashMap<Hex, Tile>,
    pub finish: Finish,
    pub labels: Vec<Label>,
    pub markers: Vec<Marker>,
    pub notes: Annotations,
    pub options: Options,
}

impl Sample {
    /// Dry land of one elevation and one vegetation.
    pub fn of(hexes: impl IntoIterator<Item = Hex>, elevation: &str, vegetation: &str) -> Self {
        let rules = Rules::base();
        let tile = |hex| Tile {
            hex,
            elevation: rules.elevation().find(elevation).unwrap(),
            vegetation: rules.vegetation().find(vegetation).unwrap(),
            water: rules.water().start,
            extras: Default::default(),
            reach: None,
            peak: None,
        };
        Self {
            tiles: hexes.into_iter().map(|hex| (hex, tile(hex))).collect(),
            rules,
            finish: Finish::Engraving,
            labels: Vec::new(),
            markers: Vec::new(),
            notes: Annotations::default(),
            options: Options::default(),
        }
    }

    pub fn rolled(rules: Rules, seed: u64, scenario: Option<&str>, region: Region) -> Self {
        let mut world = World::new();
        let plan = MapPlan { scenario: scenario.map(str::to_owned), explorers: 1, start: None };
        terrain::begin(&mut world, &rules, seed.into(), plan).unwrap();
        Filler::within(region, FillOrder::Random).finish(&mut world);
        let chart = WorldChart::of(&world);
        let hexes = chart.chunks().into_iter().flat_map(ChunkPos::hexes);
        let tiles = hexes.filter_map(|hex| Some((hex, chart.tile(hex)?))).collect();
        let (labels, markers) = (chart.labels(), chart.markers());
        Self { rules, tiles, labels, markers, ..Self::of([], "plains", "barren") }
    }

    /// Past column 99, and on both sides of the origin.
    pub fn strip() -> Self {
        Self::rolled(Rules::base(), 3, None, Region::Size { columns: 104, rows: 9 })
    }

    pub fn files(&self, format: Format) -> Result<Vec<File>, ExportError> {
        self.with_export(|export| export.files("map", format, &|_| ()))
    }

    pub fn with_export<T>(&self, act: impl FnOnce(Export) -> T) -> T {
        act(Export {
            chart: self,
            rules: &self.rules,
            seed: &Seed::new("secret"),
            notes: Some(&self.notes),
            caption: "",
            options: &self.options,
            json: &|out| out.write_all(b"{}"),
        })
    }

    pub fn text(&self, format: Format) -> String {
        String::from_utf8(self.files(format).unwrap().remove(0).bytes).unwrap()
    }

    pub fn png(&self) -> Image {
        Image::read(&self.files(Format::Png).unwrap()[0].bytes)
    }

    pub fn rows(&self) -> Vec<HashMap<String, String>> {
        let text = self.text(Format::Csv);
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
    }
}

impl Chart for Sample {
    fn tile(&self, hex: Hex) -> Option<Tile> {
        self.tiles.get(&hex).copied()
    }

    fn finish(&self, _: Hex) -> Finish {
        self.finish
    }

    fn chunks(&self) -> Vec<ChunkPos> {
        Vec::from_iter(self.tiles.keys().copied().map(ChunkPos::of).collect::<BTreeSet<_>>())
    }

    fn revision(&self, _: ChunkPos) -> u64 {
        1
    }

    fn labels(&self) -> Vec<Label> {
        self.labels.clone()
    }

    fn markers(&self) -> Vec<Marker> {
        self.markers.clone()
    }
}

/// The hex in a column and row counted from 0, with odd columns lower, as other programs lay them.
pub fn at(column: i32, row: i32) -> Hex {
    Hex::new(column, row - column.div_euclid(2))
}

pub fn rectangle(columns: i32, rows: i32) -> impl Iterator<Item = Hex> {
    (0..columns).flat_map(move |column| (0..rows).map(move |row| at(column, row)))
}

/// The id of what each hex of a Tiled layer holds.
pub fn tiled_layer(tmx: &str, name: &str) -> HashMap<Hex, String> {
    let document = Document::parse(tmx).unwrap();
    let tagged = |tag| document.descendants().filter(move |node| node.has_tag_name(tag));
    let types: Vec<_> = tagged("tile").map(|tile| tile.attribute("type").unwrap()).collect();
    let layer = tagged("layer").find(|layer| layer.attribute("name") == Some(name)).unwrap();
    let columns: i32 = layer.attribute("width").unwrap().parse().unwrap();
    let cells = layer.first_element_child().unwrap().text().unwrap().split(',');
    let cell = |(index, cell): (i32, &str)| {
        let tile = cell.trim().parse::<usize>().unwrap().checked_sub(1)?;
        Some((at(index % columns, index / columns), types[tile].to_owned()))
    };
    (0..).zip(cells).filter_map(cell).collect()
}

#[derive(PartialEq)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Image {
    pub fn read(png: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes.chunks(info.color_type.samples()).map(|it| [it[0], it[1], it[2]]);
        Self { width: info.width as usize, pixels: pixels.collect() }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The middle of each pixel that differs from `other`'s.
    pub fn differences(&self, other: &Self) -> Vec<[f64; 2]> {
        assert_eq!((self.width, self.height()), (other.width, other.height()));
        let differing = (0..self.pixels.len()).filter(|&i| self.pixels[i] != other.pixels[i]);
        differing.map(|i| [i % self.width, i / self.width].map(|n| n as f64 + 0.5)).collect()
    }
}

/// The middle of the box round some points.
pub fn middle(points: &[[f64; 2]]) -> [f64; 2] {
    [0, 1].map(|axis| {
        let values = points.iter().map(|point| point[axis]);
        (values.clone().fold(f64::MAX, f64::min) + values.fold(f64::MIN, f64::max)) / 2.0
    })
}
