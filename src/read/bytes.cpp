#include "read/bytes.hpp"

#include <algorithm>
#include <array>
#include <optional>

#ifdef GHOSTWALK_HAS_ZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

#include "read/stb.hpp"

namespace ghostwalk {
namespace {

/// The sums cannot overflow for as many bytes as a layer has.
std::uint32_t adler32_of(std::string_view bytes) {
  std::uint64_t low = 1;
  std::uint64_t high = 0;
  for (const char byte : bytes) {
    low += static_cast<std::uint8_t>(byte);
    high += low;
  }
  return static_cast<std::uint32_t>(high % 65521 << 16U | low % 65521);
}

/// Returns what follows a gzip header.
std::string_view gzip_body(std::string_view bytes) {
  const auto skip = [&](std::size_t count) { bytes.remove_prefix(std::min(count, bytes.size())); };
  const std::uint32_t flags = little_endian(bytes) >> 24U;
  skip(10);
  if ((flags & 4U) != 0) skip(2 + little_endian(bytes.substr(0, 2)));
  for (const std::uint32_t text_flag : {8U, 16U}) {
    if ((flags & text_flag) != 0) skip(bytes.find('\0') + 1);
  }
  skip((flags & 2U) != 0 ? 2 : 0);
  return bytes;
}

/// Reads either zlib or gzip, and returns nothing if the data is damaged.
std::optional<std::string> inflate_checked(std::string_view bytes, std::size_t most) {
  const bool is_gzip = bytes.starts_with("\x1F\x8B");
  if (bytes.size() < (is_gzip ? 18 : 6)) return std::nullopt;
  // Deflate packs at most 1032 to 1, so a small file never takes much memory.
  std::string plain(std::min(most, 1032 * std::min(bytes.size(), most / 1032 + 1)), '\0');
  const std::optional<std::size_t> size =
      stb::inflate(is_gzip ? gzip_body(bytes) : bytes.substr(2), plain);
  if (size > plain.size()) return std::string(most + 1, '\0');
  plain.resize(size.value_or(0));
  const bool is_whole = is_gzip ? crc32_of(plain) == little_endian(bytes.substr(bytes.size() - 8))
                                : adler32_of(plain) == big_endian(bytes.substr(bytes.size() - 4));
  return size && is_whole ? std::optional{std::move(plain)} : std::nullopt;
}

}  // namespace

std::uint32_t crc32_of(std::string_view bytes) {
  static constexpr auto table = [] {
    std::array<std::uint32_t, 256> entries{};
    for (std::uint32_t byte = 0; byte < entries.size(); ++byte) {
      std::uint32_t& entry = entries[byte] = byte;
      for (int bit = 0; bit < 8; ++bit) {
        entry = entry >> 1U ^ ((entry & 1U) != 0 ? 0xEDB8'8320U : 0);
      }
    }
    return entries;
  }();
  std::uint32_t crc = UINT32_MAX;
  for (const char byte : bytes) {
    crc = table[(crc ^ static_cast<std::uint8_t>(byte)) & 255U] ^ crc >> 8U;
  }
  return ~crc;
}

std::string decode_base64(std::string_view text) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::uint32_t bits = 0;
  std::uint32_t count = 0;
  for (const char letter : text) {
    const std::size_t digit = digits.find(letter);
    if (digit == std::string_view::npos) continue;
    bits = bits << 6U | static_cast<std::uint32_t>(digit);
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

Result<std::string> decompress(std::string_view bytes, std::string_view method, std::size_t most) {
  const Error damaged{ErrorCode::unreadable,
                      "the compressed data is damaged or cut short. Save or copy the file again."};
  if (method == "zlib" || method == "gzip") {
    std::optional<std::string> plain = inflate_checked(bytes, most);
    return plain ? Result<std::string>{*std::move(plain)} : damaged;
  }
#ifdef GHOSTWALK_HAS_ZSTD
  if (method == "zstd") {
    std::string plain(most, '\0');
    const std::size_t size = ZSTD_decompress(plain.data(), most, bytes.data(), bytes.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return std::string(most + 1, '\0');
    return ZSTD_isError(size) != 0 ? damaged : Result<std::string>{plain.substr(0, size)};
  }
#endif
  return Error{ErrorCode::bad_header,
               "the compression '" + std::string{method.substr(0, 40)} +
                   "' cannot be read here. Save the map with zlib, gzip or no compression."};
}

}  // namespace ghostwalk
