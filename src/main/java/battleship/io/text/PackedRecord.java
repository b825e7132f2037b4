package battleship.io.text;

import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import java.io.IOException;

/** Records as bytes, for the cache and for other machines. Both are tied to one version of ours, so the form may change. */
public final class PackedRecord {
    private static final ObjectMapper MAPPER =
            CBORMapper.builder().disable(MapperFeature.AUTO_DETECT_IS_GETTERS).build();

    private PackedRecord() {}

    public static Bytes of(Record value) throws IOException {
        return Bytes.of(MAPPER.writeValueAsBytes(value));
    }

    public static <T extends Record> T read(Bytes packed, Class<T> type) throws IOException {
        return MAPPER.readValue(packed.readAll(), type);
    }
}
