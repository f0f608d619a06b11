//! Keeping a record in one encoding, whatever is added to it.

use std::fmt;

use super::{Node, Record};
use crate::error::Result;
use crate::records::pgn::encoding::{Charset, Detector, Encoding};

impl Record {
    /// The encoding of its tags and comments. A record that was read has the one that its file seems to be in, unless
    /// its own text is UTF-8.
    ///
    /// UTF-8 that an edit, a merge or a review adds is stored in this encoding. If that lacks one of the letters, the
    /// record is [converted](Self::convert_to_utf8) first.
    ///
    /// ```
    /// use chess::pgn::Record;
    ///
    /// let mut record = Record::from_bytes(b"[White \"H\xFCbner\"] *")?;
    /// record.set_tag("Site", "Köln")?;
    /// assert_eq!(record.tag("Site").unwrap(), b"K\xF6ln");
    /// assert_eq!(record.decode(record.tag("Site").unwrap()).to_string(), "Köln");
    /// record.set_tag("Black", "Таль")?;
    /// assert_eq!(record.tag("White").unwrap(), "Hübner".as_bytes());
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn encoding(&self) -> Encoding {
        self.charset().encoding()
    }

    /// Says what encoding its bytes are in, in place of a guess. No byte changes.
    pub fn set_encoding(&mut self, encoding: Encoding) {
        self.charset = Some(Charset { is_legacy: encoding != Encoding::UTF_8, code_page: Some(encoding) });
    }

    /// Shows one of its tags' values, one of its comments or the whole of [`Self::to_text`].
    pub fn decode<'a>(&self, bytes: &'a [u8]) -> impl fmt::Display + use<'a> {
        let charset = if bytes.is_ascii() { Charset::default() } else { self.charset() };
        charset.fallback().decode(bytes)
    }

    /// Rewrites its tags and comments in UTF-8, as [`Self::decode`] shows them. It fails with
    /// [`ErrorKind::Encoding`](crate::ErrorKind::Encoding) if some of their bytes are no letters in its encoding.
    pub fn convert_to_utf8(&mut self) -> Result<()> {
        self.in_utf8().map(|record| *self = record)
    }

    fn charset(&self) -> Charset {
        self.charset.unwrap_or_else(|| self.detect(Charset::default()))
    }

    /// Notes what is known of the file that it has just been read from.
    pub(in crate::records::pgn) fn take_charset_of(&mut self, file: &Detector) {
        if !file.is_all_utf8() {
            self.charset = Some(self.detect(file.charset()));
        }
    }

    /// Its own text shows whether it is UTF-8, but a whole file is better evidence of a code page than a few names.
    #[inline(never)]
    fn detect(&self, file: Charset) -> Charset {
        if self.is_ascii() {
            return file;
        }
        if self.all_texts(&mut |text| str::from_utf8(text).is_ok()) {
            return Charset { is_legacy: false, ..file };
        }
        let mut detector = Detector::knowing(file.code_page);
        self.all_texts(&mut |text| {
            detector.feed(text);
            detector.end_word();
            true
        });
        detector.charset()
    }

    /// Whether each tag's value and each comment passes a test.
    #[inline(never)]
    fn all_texts(&self, passes: &mut dyn FnMut(&[u8]) -> bool) -> bool {
        let comments = self.nodes.iter().filter(|entry| !entry.is_removed).flat_map(|entry| entry.comments);
        self.tags.iter().map(|&[_, value]| value).chain(comments).all(|span| passes(self.text.get(span)))
    }

    fn is_ascii(&self) -> bool {
        self.text.bytes().is_ascii() || self.all_texts(&mut <[u8]>::is_ascii)
    }

    /// Calls `store` with a host's text in the record's encoding. Text that is not UTF-8 is taken to be in it already.
    #[inline(never)]
    pub(crate) fn store_text(&mut self, text: &[u8], store: &mut Store<'_>) -> Result<()> {
        if text.is_ascii() {
            return store(self, text);
        }
        let Ok(text) = str::from_utf8(text) else {
            return store(self, text).map(|()| self.charset = self.charset.filter(|charset| charset.is_legacy));
        };
        self.charset = Some(self.charset());
        if let Some(bytes) = self.encoding().encode(text)? {
            return store(self, &bytes);
        }
        let mut converted = self.in_utf8()?;
        store(&mut converted, text.as_bytes()).map(|()| *self = converted)
    }

    /// Calls `merge` with this record and another in the same encoding, which is this one's if that will do.
    pub(super) fn in_one_encoding(&mut self, other: &Self, merge: fn(&mut Self, &Self) -> Result<()>) -> Result<()> {
        if other.is_ascii() {
            return merge(self, other);
        }
        self.charset = Some(self.charset());
        let (ours, theirs) = (self.encoding(), other.charset());
        if ours == theirs.encoding() {
            return merge(self, other);
        }
        if ours == Encoding::UTF_8 && self.is_ascii() {
            return merge(self, other).map(|()| self.charset = Some(theirs));
        }
        // Its names are not merged, so they need not fit.
        let mut notes = other.try_clone()?;
        notes.charset = Some(theirs);
        other.tags().filter(|(_, value)| !value.is_ascii()).for_each(|(name, _)| notes.drop_tag(name));
        if let Some(notes) = notes.recoded(ours)? {
            return merge(self, &notes);
        }
        let mut converted = self.in_utf8()?;
        merge(&mut converted, &notes.in_utf8()?).map(|()| *self = converted)
    }

    fn in_utf8(&self) -> Result<Self> {
        Ok(self.recoded(Encoding::UTF_8)?.expect("UTF-8 has every letter"))
    }

    /// A copy in another encoding, unless that lacks one of its letters.
    #[inline(never)]
    fn recoded(&self, encoding: Encoding) -> Result<Option<Self>> {
        let (mut copy, charset, mut fits) = (self.try_clone()?, self.charset(), true);
        let mut recode = |bytes: &[u8]| {
            let recoded = encoding.encode(&charset.read(bytes)?)?;
            fits &= recoded.is_some();
            Ok(recoded.unwrap_or_default())
        };
        for (name, value) in self.tags().filter(|(_, value)| !value.is_ascii()) {
            copy.store_tag(name.as_bytes(), &recode(value)?)?;
        }
        for node in self.nodes.iter().filter(|entry| !entry.is_removed).map(|entry| Node::new(self, entry.id)) {
            if !node.comment_before().is_ascii() {
                copy.store_comment_before(node.id(), &recode(node.comment_before())?)?;
            }
            if !node.comment().is_ascii() {
                let mut notes = node.notes()?;
                notes.recode(&mut recode)?;
                copy.store_notes(node.id(), &notes)?;
            }
        }
        copy.charset = Some(Charset::default());
        if encoding != Encoding::UTF_8 {
            copy.set_encoding(encoding);
        }
        Ok(fits.then_some(copy))
    }
}

type Store<'a> = dyn FnMut(&mut Record, &[u8]) -> Result<()> + 'a;
