#include "export/pdf_raster.hpp"

#include "export/deflate.hpp"

namespace goblinpress {
namespace {

HaruObjects::Entries image_entries(HaruObjects& pdf, const Raster& raster, int channels) {
  return {{"Type", pdf.name("XObject")},
          {"Subtype", pdf.name("Image")},
          {"Width", pdf.number(raster.width)},
          {"Height", pdf.number(raster.height)},
          {"ColorSpace", pdf.name(device_space(channels))},
          {"BitsPerComponent", pdf.number(8)}};
}

// Each sample is stored as its difference from the one to its left, which deflates far better.
HaruObjects::Object sampled_image(HaruObjects& pdf, const Raster& raster, int channels,
                                  std::string samples, HaruObjects::Object mask = nullptr) {
  const auto step = static_cast<std::size_t>(channels);
  const std::size_t stride = step * raster.width;
  for (char* row = samples.data(); row < samples.data() + samples.size(); row += stride) {
    for (std::size_t i = stride - 1; i >= step; --i)
      row[i] = static_cast<char>(row[i] - row[i - step]);
  }
  HaruObjects::Entries entries = image_entries(pdf, raster, channels);
  entries.emplace_back("DecodeParms", pdf.dictionary({{"Predictor", pdf.number(2)},
                                                      {"Colors", pdf.number(channels)},
                                                      {"Columns", pdf.number(raster.width)}}));
  if (mask != nullptr) entries.emplace_back("SMask", mask);
  return pdf.stream(entries, deflated(samples));
}

}  // namespace

HaruObjects::Object embed_raster(HaruObjects& pdf, const Raster& raster, bool cmyk) {
  const int channels = raster.fade != Fade::none || raster.channels == 1 ? 1 : (cmyk ? 4 : 3);
  if (raster.format == Raster::Format::jpeg && raster.is_usable_as_stored() &&
      raster.channels >= channels) {
    HaruObjects::Entries entries = image_entries(pdf, raster, raster.channels);
    if (raster.inverted) entries.emplace_back("Decode", pdf.numbers({1, 0, 1, 0, 1, 0, 1, 0}));
    return pdf.stream(entries, raster.bytes, "DCTDecode");
  }
  std::string colors;
  std::string alphas;
  const Pixels pixels = raster.pixels();
  colors.reserve(pixels.size() / 4 * channels);
  for (std::size_t at = 0; at < pixels.size(); at += 4) {
    put_channels(colors, {pixels[at], pixels[at + 1], pixels[at + 2]}, channels);
    alphas += static_cast<char>(pixels[at + 3]);
  }
  const bool opaque = alphas.find_first_not_of('\xff') == std::string::npos;
  return sampled_image(pdf, raster, channels, std::move(colors),
                       opaque ? nullptr : sampled_image(pdf, raster, 1, std::move(alphas)));
}

std::string device_space(int channels) {
  if (channels == 1) return "DeviceGray";
  return channels == 3 ? "DeviceRGB" : "DeviceCMYK";
}

void put_channels(std::string& samples, Color color, int channels) {
  const auto put = [&](int level) { samples += static_cast<char>(level); };
  if (channels == 1) return put(color.green);
  const int most = std::max({color.red, color.green, color.blue});
  for (const int level : {color.red, color.green, color.blue})
    put(channels == 3 ? level : (255 * (most - level) + most / 2) / std::max(most, 1));
  if (channels == 4) put(255 - most);
}

}  // namespace goblinpress
