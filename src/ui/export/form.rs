//! The export sheet's fields.

use bevy::prelude::*;

use super::Form;
use super::press::{self, Press};
use crate::export::Format;
use crate::save::IN_BROWSER;
use crate::ui::kit::theme::{ACCENT, BAD};
use crate::ui::kit::*;
use crate::ui::screen;

pub fn sheet(world: &World) -> El {
    let form = world.resource::<Form>();
    let formats = Format::ALL.map(|format| (format, format.name()));
    let is_picture = form.format.is_picture();
    let title = form.options.title.as_deref().unwrap_or_default();
    let set_title =
        |form: &mut Form, text: String| form.options.title = Some(text).filter(|it| !it.is_empty());
    let extension = body(format!(".{}", form.format.extension())).one_line();
    let name = row().gap(4.0).child(field(&form.name, set(|form, it| form.name = it)).grow());
    let folder = field(&form.folder, set(|form, it| form.folder = it));
    let omission = form.omission.as_ref().filter(|_| form.format == Format::Json);
    let fields = (column().gap(8.0))
        .child(line("Format", choice(formats, &form.format, set(|form, it| form.format = it))))
        .child(line("", aside(purpose(form.format))))
        .children((!IN_BROWSER).then(|| line("Folder", folder).key("folder")))
        .child(line("Name", name.child(extension)).key("name"))
        .children(omission.map(|words| line("", small(words).ink(BAD)).key("omission")))
        .children(
            (is_picture || form.format == Format::Markdown)
                .then(|| line("Title", field(title, set(set_title))).key("title")),
        )
        .children(form.format.has_hex_size().then(|| hex_size(form).key("size")))
        .children(is_picture.then(|| line("Show", furniture(form))));
    let content = column().gap(10.0).child(scroll(fields)).child(foot(form, world.resource()));
    screen::sheet("Save or export", 680.0, content.style(|node| node.min_height = px(0)))
}

fn purpose(format: Format) -> &'static str {
    match format {
        Format::Png => "A picture, for print or for a virtual tabletop.",
        Format::Svg => "A drawing that stays sharp at any size.",
        Format::Gif => "An animation of the map growing.",
        Format::Tmx => "A map for the Tiled editor, with its tileset beside it.",
        Format::TextMapper => "Text to paste into Text Mapper.",
        Format::Csv => "A row for each hex, for a spreadsheet.",
        Format::Markdown => "A key that describes each hex, with your notes.",
        Format::Json => "The map itself. The atlas opens it again, and extends it.",
    }
}

fn set<T>(change: impl Fn(&mut Form, T) + Clone) -> impl Fn(&mut World, T) + Clone {
    move |world, value| {
        change(&mut world.resource_mut(), value);
        world.resource_mut::<Press>().forget();
    }
}

fn line(name: &str, control: El) -> El {
    row().gap(8.0).child(heading(name).width(84.0)).child(control.grow())
}

fn hex_size(form: &Form) -> El {
    let size = field(&form.hex_size, set(|form, it| form.hex_size = it)).width(70.0);
    let unit = aside("pixels from flat to flat. Leave it empty to suit the map.");
    line("Hex size", row().gap(8.0).child(size).child(unit))
}

fn furniture(form: &Form) -> El {
    let switch = |name, is_on: bool, change: fn(&mut Form, bool)| {
        small_button(name, move |world| set(change)(world, !is_on)).chosen(is_on)
    };
    let options = &form.options;
    (row().gap(4.0))
        .child(switch("Title, legend and border", !options.bare, |it, on| it.options.bare = !on))
        .child(switch("Hex grid", !options.no_grid, |it, on| it.options.no_grid = !on))
        .child(switch("Hex numbers", options.numbers, |it, on| it.options.numbers = on))
}

fn foot(form: &Form, press: &Press) -> El {
    let exists = form.path().exists();
    let status = match (press, press.progress()) {
        (_, Some(done)) => meter(done, ACCENT),
        (Press::Finished(Ok(words)), _) => small(words),
        (Press::Finished(Err(words)), _) => small(words).ink(BAD),
        _ => aside(if exists { "There is a file of this name already." } else { "" }),
    };
    let verb = match exists {
        _ if IN_BROWSER => "Download",
        true => "Replace the file",
        false => "Write the file",
    };
    let is_ready = press.progress().is_none() && !form.name.trim().is_empty();
    let write = button(verb, press::start);
    footer().child(status.grow()).child(write.primary().enabled(is_ready))
}
