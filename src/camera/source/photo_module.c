/* parlour-photo.so: JPEG by libjpeg-turbo, PNG by libpng, rotation by libexif.
 * Sizes are checked from the header, before any memory is spent on pixels. */
#include "camera/source/modules.h"

#include "camera/picture/faults.h"

#include <libexif/exif-data.h>
#include <limits.h>
#include <png.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each of these needs what comes before it. */
#include <jpeglib.h>

#include <jerror.h>

/* A JPEG is halved while its longer side keeps this many pixels. */
enum { ENOUGH_PIXELS = 1280, MOST_HALVED = 8, MOST_EXIF_BYTES = 65000 };

/* Each scan of a progressive JPEG is a pass over all its pixels. */
enum { MOST_SCANS = 500 };

static int orientation_in(const uint8_t *bytes, size_t count)
{
    ExifData *exif = exif_data_new_from_data(bytes, (unsigned)count);
    if (!exif) {
        return 1;
    }
    ExifEntry *entry =
        exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation = 1;
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2) {
        orientation =
            exif_get_short(entry->data, exif_data_get_byte_order(exif));
    }
    exif_data_unref(exif);
    return orientation;
}

/* libpng's simple reader hides the eXIf chunk. */
static int png_orientation(const uint8_t *bytes, size_t count)
{
    enum { SIGNATURE = 8, FRAMING = 12, MARK = 6 };
    for (size_t at = SIGNATURE; at + FRAMING <= count;) {
        size_t length = png_get_uint_32(bytes + at);
        if (length > count - at - FRAMING) {
            break;
        }
        if (!memcmp(bytes + at + 4, "eXIf", 4) && length <= MOST_EXIF_BYTES) {
            uint8_t block[MARK + MOST_EXIF_BYTES] = "Exif";
            memcpy(block + MARK, bytes + at + 8, length);
            return orientation_in(block, MARK + length);
        }
        at += length + FRAMING;
    }
    return 1;
}

static bool check_pixels(double width, double height, int most,
                         struct error *error)
{
    return width * height <= most * 1e6 ||
           FAIL_AS(
               error, FAULT_HUGE_PICTURE,
               "the picture is too large: %.0f by %.0f pixels, and the limit "
               "is %d million",
               width, height, most);
}

/* libjpeg's handlers must not return, so they jump to `failed`. */
struct jpeg_reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf failed;
    struct error *error;
};

static _Noreturn void refuse_jpeg(j_common_ptr jpeg, const char *cause)
{
    struct jpeg_reader *reader = jpeg->client_data;
    (void)FAIL_AS(reader->error, FAULT_BAD_JPEG,
                  "the JPEG is damaged, or of a rare kind: %s", cause);
    longjmp(reader->failed, 1);
}

static void on_jpeg_error(j_common_ptr jpeg)
{
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    refuse_jpeg(jpeg, cause);
}

/* Cameras leave stray bytes and odd markers, which lose nothing. These warnings
 * say that pixels are lost. */
static void on_jpeg_warning(j_common_ptr jpeg, int level)
{
    int code = jpeg->err->msg_code;
    (void)level;
    if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER ||
        code == JWRN_HUFF_BAD_CODE || code == JWRN_ARITH_BAD_CODE ||
        code == JWRN_MUST_RESYNC) {
        on_jpeg_error(jpeg);
    }
}

static void on_jpeg_progress(j_common_ptr jpeg)
{
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS) {
        refuse_jpeg(jpeg, "it has more than 500 scans");
    }
}

static bool read_jpeg_pixels(j_decompress_ptr jpeg, struct image *image,
                             double *scale, struct error *error)
{
    jpeg_read_header(jpeg, TRUE);
    if (!check_pixels(jpeg->image_width, jpeg->image_height,
                      JPEG_MOST_MEGAPIXELS, error)) {
        return false;
    }
    unsigned by = 1;
    while (by < MOST_HALVED && fmax(jpeg->image_width, jpeg->image_height) >=
                                   2 * by * ENOUGH_PIXELS) {
        by *= 2;
    }
    *scale = by;
    jpeg->scale_denom = by;
    jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_calc_output_dimensions(jpeg);
    if (!image_reserve(image, (int)jpeg->output_width, (int)jpeg->output_height,
                       error)) {
        return false;
    }
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = image->pixels + (size_t)jpeg->output_scanline *
                                           jpeg->output_width * PIXEL_BYTES;
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    return jpeg_finish_decompress(jpeg);
}

static bool try_jpeg(struct jpeg_reader *reader, const uint8_t *bytes,
                     size_t count, struct image *image, double *scale)
{
    if (setjmp(reader->failed)) {
        return false;
    }
    jpeg_create_decompress(&reader->jpeg);
    reader->jpeg.progress = &reader->progress;
    jpeg_mem_src(&reader->jpeg, bytes, count);
    return read_jpeg_pixels(&reader->jpeg, image, scale, reader->error);
}

static bool decode_jpeg(const uint8_t *bytes, size_t count, struct image *image,
                        double *scale, struct error *error)
{
    struct jpeg_reader reader = {.progress = {on_jpeg_progress},
                                 .error = error};
    reader.jpeg.client_data = &reader;
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = on_jpeg_error;
    reader.errors.emit_message = on_jpeg_warning;
    bool ok = try_jpeg(&reader, bytes, count, image, scale);
    jpeg_destroy_decompress(&reader.jpeg);
    return ok;
}

static bool decode_png(const uint8_t *bytes, size_t count, struct image *image,
                       struct error *error)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    bool read = png_image_begin_read_from_memory(&png, bytes, count);
    bool ok = read &&
              check_pixels(png.width, png.height, PNG_MOST_MEGAPIXELS, error) &&
              image_reserve(image, (int)png.width, (int)png.height, error);
    if (ok) {
        png.format = PNG_FORMAT_RGBA;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        read = png_image_finish_read(&png, NULL, image->pixels, 0, NULL);
    }
    png_image_free(&png);
    return read ? ok
                : FAIL_AS(error, FAULT_BAD_PNG, "the PNG is damaged: %s",
                          png.message);
}

static bool decode(const uint8_t *bytes, size_t count, struct image *photo,
                   double *scale, struct error *error)
{
    struct image stored = {0};
    bool ok = false;
    *scale = 1;
    if (count >= 3 && !memcmp(bytes, "\xff\xd8\xff", 3)) {
        ok = decode_jpeg(bytes, count, &stored, scale, error) &&
             image_copy_upright(photo, &stored, orientation_in(bytes, count),
                                error);
    } else if (count >= 4 && !memcmp(bytes, "\x89PNG", 4)) {
        ok = decode_png(bytes, count, &stored, error) &&
             image_copy_upright(photo, &stored, png_orientation(bytes, count),
                                error);
    } else if (count > 0) {
        ok = FAIL_AS(
            error, FAULT_NOT_A_PHOTO,
            "this is not a JPEG or a PNG: save the picture as one of those");
    } else {
        ok = FAIL_AS(error, FAULT_EMPTY_FILE, "the file is empty");
    }
    image_free(&stored);
    return ok;
}

const struct photo_module parlour_photo_1 = {decode};
