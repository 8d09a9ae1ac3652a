// Pictures in packs. What is printed is compared with what librsvg and ImageMagick make of the
// file.
#include <fmt/format.h>

#include "image/image.hpp"
#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(images_suite)

// A pack whose sheet is one inch square, which is 160 pixels here.
class PicturePack : public Sandbox {
 public:
  PicturePack() {
    write("p/pack.toml", "[pack]\nover = 'base'\n");
    write("p/tables/a.toml", "[recipe.card]\nart = 'a'\nblank = ''\n");
    output("mkdir p/images; cp '" SOURCE_FOLDER "'/tests/data/images/* p/images");
  }

  void show(const std::string& box, const std::string& layout = "size = '1in'") const {
    write("p/templates/a.toml",
          fmt::format("[layout.card.page]\nalone = true\n{}\nbody = {}\n", layout, box));
  }
  void show_file(const std::string& name) const { show("{ image = 'images/" + name + "' }"); }

  static std::string make(const std::string& more) {
    return "goblinpress make card --pack p -q " + more;
  }

  // How many pixels in a thousand are plainly of another colour, in each of the formats.
  void expect_like(const std::string& expected, const std::vector<std::string>& formats) const {
    const std::string pdf = "--paper 50x50mm -o o.pdf; qpdf --check o.pdf >/dev/null; ";
    // The piece is in the middle of its cutting marks.
    const std::string middle =
        "-trim +repage -gravity center -crop 640x640+0+0 +repage -scale 25% o.png";
    const std::string poppler = "pdftoppm -r 640 o.pdf | convert - " + middle;
    const std::map<std::string, std::string> commands{
        {"png", make("--dpi 160 -o o.png")},
        {"svg", make("-o o.svg; rsvg-convert -w 160 -h 160 -o o.png o.svg")},
        {"pdf", make(pdf + poppler)},
        {"cairo", make("--backend cairo " + pdf + poppler)}};
    for (const std::string& format : formats) {
      const std::string share = output(
          "set -e; " + commands.at(format) + "; convert o.png " + expected +
          " -background white -alpha remove -blur 0x1.5 -compose difference -composite -separate "
          "-evaluate-sequence max -threshold 20% -format '%[fx:int(1000*mean)]' info:");
      BOOST_TEST(std::stoi(share) <= 3, format << " differs in " << share << " of 1,000");
    }
  }

  // "R G B", each from 0 to 255.
  std::string pixel(const std::string& file, int x, int y) const {
    return output(fmt::format(
        "convert {0} -format '%[fx:round(255*p{{{1},{2}}}.r)] %[fx:round(255*p{{{1},{2}}}.g)] "
        "%[fx:round(255*p{{{1},{2}}}.b)]' info:",
        file, x, y));
  }
};

namespace {

const std::vector<std::string> every_format{"png", "svg", "pdf", "cairo"};
// No two of its turns or reflections are alike.
const std::string quarters =
    "convert -size 160x160 xc:red -fill lime -draw 'rectangle 80,0 159,79' -fill blue -draw "
    "'rectangle 0,80 79,159' ";

std::string svg_of(const std::string& content) {
  return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>" + content + "</svg>";
}

std::string jpeg_turned(const std::string& jpeg, int orientation, bool big_endian) {
  using namespace std::string_literals;
  const char value = static_cast<char>(orientation);
  const std::string tiff = big_endian
                               ? "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + value
                               : "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s + value + '\0';
  return jpeg.substr(0, 2) + "\xff\xe1\0\x22"s + "Exif\0\0"s + tiff + std::string(6, '\0') +
         jpeg.substr(2);
}

}  // namespace

BOOST_FIXTURE_TEST_CASE(svg_prints_as_librsvg_draws_it, PicturePack) {
  for (const std::string name : {"paths.svg", "strokes.svg", "gradients.svg", "structure.svg"}) {
    BOOST_TEST_CONTEXT(name) {
      show_file(name);
      BOOST_TEST(run(make("-o o.svg")).err == "");
      output("rsvg-convert -w 160 -h 160 -o expected.png p/images/" + name);
      expect_like("expected.png", every_format);
      const std::string rasters = output("pdfimages -list o.pdf | tail -n +3 | wc -l");
      BOOST_TEST(rasters == (name == "structure.svg" ? "1\n" : "0\n"));
    }
  }
}

// librsvg cuts a hole where two shapes of a clip overlap, and ignores a clip path's own clip.
BOOST_FIXTURE_TEST_CASE(clip_paths_join_their_shapes_and_may_be_clipped, PicturePack) {
  write("p/images/a.svg",
        svg_of("<clipPath id='top'><rect width='10' height='5'/></clipPath>"
               "<clipPath id='a' clip-path='url(#top)'><path d='M0 0h6v10H0z'/>"
               "<path d='M3 0v10h5V0z'/></clipPath><circle r='99' clip-path='url(#a)'/>"));
  show_file("a.svg");
  output("convert -size 160x160 xc:white -draw 'rectangle 0,0 127,79' expected.png");
  expect_like("expected.png", {"png"});
}

BOOST_FIXTURE_TEST_CASE(every_sort_of_raster_prints, PicturePack) {
  const std::string clear = "-alpha set -channel A -fx 'i < 40 ? 0 : j < 40 ? .5 : 1' +channel ";
  const std::vector<std::pair<std::string, std::vector<std::string>>> sorts{
      {clear + "png32:p/images/a", every_format},
      {"-transparent blue png8:p/images/a", {"pdf"}},
      {"-interlace PNG -fill '#804020' -opaque red png48:p/images/a", {"png"}},
      {"-colorspace gray " + clear + "png:p/images/a", {"pdf"}},
      {"-monochrome png:p/images/a", {"pdf"}},
      {"-interlace JPEG jpg:p/images/a", every_format},
      {"-colorspace gray jpg:p/images/a", {"png", "pdf"}},
      {"-colorspace cmyk jpg:p/images/a", {"png", "cairo"}}};
  show_file("a.png");
  for (const auto& sort : sorts) {
    BOOST_TEST_CONTEXT(sort.first) {
      output(quarters + sort.first + "; cp p/images/a p/images/a.png");
      output("convert p/images/a -colorspace sRGB png32:expected.png");
      expect_like("expected.png", sort.second);
    }
  }
}

BOOST_FIXTURE_TEST_CASE(a_jpeg_obeys_its_orientation, PicturePack) {
  const std::string jpeg = output(quarters + "-crop 160x120+0+0 jpg:-");
  show("{ image = 'images/a.jpg' }");
  for (int orientation = 1; orientation <= 8; ++orientation) {
    BOOST_TEST_CONTEXT(orientation) {
      write("p/images/a.jpg", jpeg_turned(jpeg, orientation, orientation % 2 == 0));
      output("convert p/images/a.jpg -auto-orient +repage -gravity center -extent 160x160 e.png");
      expect_like("e.png", orientation == 6 ? every_format : std::vector<std::string>{"png"});
    }
  }
}

BOOST_FIXTURE_TEST_CASE(a_picture_is_stored_once_and_a_jpeg_untouched, PicturePack) {
  output(quarters + "p/images/a.jpg");
  show(
      "{ row = [{ image = 'images/{art}.jpg' }, { image = 'images/a.jpg' }, "
      "{ image = 'images/structure.svg' }, { image = 'images/structure.svg' }] }");
  for (const std::string backend : {"", "--backend cairo"}) {
    output(make("60 --paper a5 -o o.pdf " + backend));
    BOOST_TEST(output("qpdf --json o.pdf | grep -c '\"/Subtype\": \"/Image\"'") == "2\n");
    output("pdfimages -j -l 1 o.pdf got; cmp got-000.jpg p/images/a.jpg");
  }
  output(make("-o o.svg"));
  BOOST_TEST(output("grep -o '<image' o.svg | wc -l") == "2\n");
  output("grep -qF \"$(base64 -w0 p/images/a.jpg)\" o.svg");
  output(make("4 --jobs 1 -o one.svg") + "; " + make("4 --jobs 2 -o two.svg"));
  output("test \"$(cat one*.svg)\" = \"$(cat two*.svg)\"");
}

BOOST_FIXTURE_TEST_CASE(pictures_follow_cmyk_and_ink_saver, PicturePack) {
  output(quarters + "-write p/images/a.jpg -write p/images/a.png -colorspace cmyk p/images/b.jpg");
  show(
      "{ columns = 2, grid = [{ image = 'images/a.jpg' }, { image = 'images/a.png' }, "
      "{ image = 'images/b.jpg' }, { image = 'images/gradients.svg' }] }");
  output(make("--cmyk -o o.pdf; qpdf --qdf o.pdf plain.pdf"));
  BOOST_TEST(run("grep -aE 'DeviceRGB| (rg|RG)( |$)' plain.pdf").out == "");
  BOOST_TEST(output("pdfimages -list o.pdf | grep -c cmyk") == "3\n");
  // Its corner is red, and not the cyan of a negative.
  show_file("b.jpg");
  output(make("--paper a5 -o o.pdf; pdftoppm -r 40 o.pdf | convert - -trim +repage o.png"));
  BOOST_TEST(output("convert o.png -format '%[fx:p{9,9}.r > .8 && p{9,9}.b < .3]' info:") == "1");

  // No colour, and lighter than the plain grey of those quarters, which is .33.
  const std::string measure = " -colorspace HSL -format '%[fx:maxima.g] %[fx:mean.b > .4]' info:";
  for (const std::string name : {"a.jpg", "gradients.svg"}) {
    show_file(name);
    output(make("--theme ink-saver --dpi 40 -o o.png; ") + make("--theme ink-saver -o o.pdf"));
    BOOST_TEST(output("convert o.png -type TrueColor" + measure) == "0 1");
    BOOST_TEST(output("pdftoppm -r 20 o.pdf | convert - -type TrueColor" + measure) == "0 1");
  }
}

BOOST_FIXTURE_TEST_CASE(a_picture_that_covers_runs_into_the_bleed, PicturePack) {
  output(quarters + "p/images/a.png");
  show("{ behind = 'images/a.png' }", "margin = '5mm'");
  output(make("--paper a5 --bleed 3 -o o.pdf; pdftoppm -r 50 -png -singlefile o.pdf o"));
  BOOST_TEST(pixel("o.png", 2, 2) == "255 0 0");
  BOOST_TEST(pixel("o.png", 300, 2) == "0 255 0");
  BOOST_TEST(pixel("o.png", 2, 420) == "0 0 255");
}

BOOST_FIXTURE_TEST_CASE(descriptions_reach_markdown_and_blank_names_are_no_picture, PicturePack) {
  write("p/images/a (1).svg", svg_of("<circle r='9'/>"));
  show(
      "{ column = [{ image = 'images/{art} (1).svg', alt = 'A [round] {art}' }, "
      "{ image = 'images/{blank}.png', behind = 'images/{blank}.png' }] }");
  BOOST_TEST(output(make("-o o.md; cat o.md")) ==
             "# Card 1\n\n![A \\[round\\] a](images/a%20%281%29.svg)\n");
  output(make("-o o.svg"));
}

BOOST_FIXTURE_TEST_CASE(a_name_cannot_leave_the_pack, PicturePack) {
  write("outside.svg", svg_of("<circle r='9'/>"));
  show_file("../../outside.svg");
  BOOST_TEST(mentions(run(make("-o o.svg")).err, "a pack reads nothing outside itself"));
  show_file("link.svg");
  output("ln -s ../../outside.svg p/images/link.svg");
  BOOST_TEST(mentions(run(make("-o o.svg")).err, "leads outside its pack"));
}

BOOST_FIXTURE_TEST_CASE(what_is_not_drawn_is_said_once, PicturePack) {
  write("p/images/a.svg", svg_of("<text>Hi</text><image href='paths.svg' width='9' height='9'/>"));
  show_file("a.svg");
  const Outcome outcome = run(make("3 -o o.pdf 2>&1"));
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(mentions(outcome.out,
                      "p/images/a.svg: this picture is drawn without text and the "
                      "linked picture 'paths.svg'"));
  BOOST_TEST(std::ranges::count(outcome.out, '\n') == 1);
}

BOOST_AUTO_TEST_CASE(each_omission_is_named) {
  const std::map<std::string, std::string> omissions{
      {"<circle r='1' filter='url(#f)'/><filter id='f'/>", "filters"},
      {"<g style='mask:url(#m)'/>", "masks"},
      {"<g style='mix-blend-mode:multiply'/>", "blend modes"},
      {"<pattern id='p'/><circle r='1' fill='url(#p)'/>", "patterns"},
      {"<path d='M0 0h5' stroke='red' marker-end='url(#m)'/>", "markers"},
      {"<circle r='1'><animate/></circle>", "animation"},
      {"<foreignObject/>", "the element 'foreignObject'"},
      {"<use href='other.svg#a'/>", "the link to 'other.svg#a'"},
      {"<use href='#a'/>", "the missing '#a'"},
      {"<g id='a'><use href='#a'/></g>", "the endless repeat of 'a'"},
      {"<style>@import 'a.css'; g { fill: red }</style>", "the style rule '@import 'a.css''"},
      {"<style>g:first-child { fill: red }</style>", "the style rule 'g:first-child'"},
      {"<circle r='1' fill='var(--a)'/>", "the colour 'var(--a)'"},
      {"<path d='M0 0h5v5L'/>", "the end of a path that has a mistake"},
      {"<image href='data:image/gif;base64,R0lG'/>", "the embedded 'image/gif'"},
      {"<text> </text><filter/><text display='none'>Hi</text>", ""}};
  for (const auto& [content, named] : omissions)
    BOOST_TEST(listed(read_image(svg_of(content)).omissions, "and") == named);
}

BOOST_FIXTURE_TEST_CASE(huge_and_damaged_pictures_are_refused, PicturePack) {
  const auto refusal = [](const std::string& bytes) {
    return error_of([&] { read_image(bytes); });
  };
  const std::string jpeg = output(quarters + "jpg:-");
  std::string huge = jpeg;
  huge.replace(huge.find("\xff\xc0") + 5, 4, "\x27\x10\x27\x10");
  BOOST_TEST(mentions(refusal(huge), "is 10000 × 10000 pixels"));
  BOOST_TEST(mentions(refusal(jpeg.substr(0, jpeg.size() - 99)), "the JPEG cannot be read"));
  const std::string png = output(quarters + "-strip png24:-");
  BOOST_TEST(mentions(refusal(png.substr(0, png.size() - 99)), "the PNG is damaged"));
  BOOST_TEST(mentions(refusal("GIF89a"), "not a PNG, JPEG or SVG"));
  BOOST_TEST(mentions(refusal("<svg/>"), "has no size"));

  std::string doubling = "<g id='g0'/>";
  std::string deep;
  for (int i = 1; i < 40; ++i)
    doubling += fmt::format("<g id='g{0}'><use href='#g{1}' x='{2}'/><use href='#g{1}'/></g>", i,
                            i - 1, std::string(9999, '0'));
  for (int i = 0; i < 300; ++i) deep = fmt::format("<g>{}</g>", deep);
  BOOST_TEST(mentions(refusal(svg_of(doubling)), "with every repeat"));
  BOOST_TEST(mentions(refusal(svg_of(deep)), "nest at most 200 deep"));
  BOOST_TEST(mentions(refusal(svg_of("<path d='M0 0h9' stroke='red' stroke-dasharray='1e-6'/>")),
                      "points and dashes"));
}

BOOST_AUTO_TEST_SUITE_END()
