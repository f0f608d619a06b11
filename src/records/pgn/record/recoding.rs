//! Keeping a record in one encoding, whatever is added to it.

use std::fmt;

use super::{Node, Record};
use crate::error::{Error, ErrorKind, Result};
use crate::records::pgn::encoding::{Charset, Detector, Encoding, Statement};

impl Record {
    /// The encoding of its tags and comments. A record that was read has the one that its file states or seems to be
    /// in, unless all of its own text is UTF-8.
    ///
    /// UTF-8 that an edit, a merge or a review adds is stored in this encoding. If that lacks one of the letters, the
    /// record is [converted](Self::convert_to_utf8) first. Once its tags or comments have been edited, it is saved
    /// with a command that names its code page, since a later guess might differ.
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

    /// Says what encoding its bytes are in, in place of a guess. Its text keeps its bytes, and is saved with a
    /// command that names the code page.
    pub fn set_encoding(&mut self, encoding: Encoding) {
        self.assume_encoding(encoding);
        self.state_encoding();
    }

    /// As [`Self::set_encoding`], but it adds no command, so the record is saved as it came.
    #[doc(hidden)]
    pub fn assume_encoding(&mut self, encoding: Encoding) {
        let is_legacy = encoding != Encoding::UTF_8;
        let statement = self.charset.filter(|_| is_legacy).unwrap_or_default().statement;
        self.charset = Some(Charset { is_legacy, code_page: Some(encoding), statement });
    }

    /// Shows one of its tags' values, one of its comments or the whole of [`Self::to_text`].
    pub fn decode<'a>(&self, bytes: &'a [u8]) -> impl fmt::Display + use<'a> {
        // Only a whole text ends with a line end. With some piece letters it is UTF-8, whatever the record's encoding.
        let is_utf8 = bytes.is_ascii() || bytes.ends_with(b"\n") && str::from_utf8(bytes).is_ok();
        if is_utf8 { Encoding::UTF_8 } else { self.encoding() }.decode(bytes)
    }

    /// Rewrites its tags and comments in UTF-8, as [`Self::decode`] shows them. It fails with
    /// [`ErrorKind::Encoding`](crate::ErrorKind::Encoding) if some of their bytes are no letters in its encoding.
    pub fn convert_to_utf8(&mut self) -> Result<()> {
        self.in_utf8().map(|record| *self = record)
    }

    pub(super) fn charset(&self) -> Charset {
        self.charset.unwrap_or_else(|| self.detect(Charset::default()))
    }

    /// Notes what is known of the file that it has just been read from.
    pub(in crate::records::pgn) fn take_charset_of(&mut self, file: &Detector) -> Result<()> {
        let stated = self.take_statement()?;
        if file.is_all_utf8() {
            return Ok(());
        }
        self.charset = Some(match stated {
            Some(stated) if !stated.is_utf8 || !self.is_utf8() => stated.charset,
            _ => self.detect(file.charset()),
        });
        self.read_fingerprints()
    }

    /// Its own text shows whether it is UTF-8, but a whole file is better evidence of a code page than a few names.
    #[inline(never)]
    fn detect(&self, file: Charset) -> Charset {
        if self.is_ascii() {
            return file;
        }
        if self.is_utf8() {
            return Charset { is_legacy: false, ..file };
        }
        let mut detector = Detector::knowing(file.code_page);
        self.all_texts(&mut |text| {
            detector.feed(text);
            detector.end_word();
            true
        });
        Charset { is_legacy: true, ..detector.charset() }
    }

    /// Whether each tag's value and each comment passes a test.
    #[inline(never)]
    fn all_texts(&self, passes: &mut dyn FnMut(&[u8]) -> bool) -> bool {
        self.tags.iter().all(|&[_, value]| passes(self.text.get(value))) && self.all_comments(passes)
    }

    fn all_comments(&self, passes: &mut dyn FnMut(&[u8]) -> bool) -> bool {
        let mut comments = self.nodes.iter().filter(|entry| !entry.is_removed).flat_map(|entry| entry.comments);
        comments.all(|span| passes(self.text.get(span)))
    }

    pub(super) fn is_ascii(&self) -> bool {
        self.text.bytes().is_ascii() || self.all_texts(&mut <[u8]>::is_ascii)
    }

    /// Whether what it writes can be taken for UTF-8 as it stands.
    pub(in crate::records::pgn) fn needs_no_conversion(&self) -> bool {
        self.is_ascii() || self.encoding() == Encoding::UTF_8 && self.is_utf8()
    }

    fn is_utf8(&self) -> bool {
        self.all_texts(&mut |text| str::from_utf8(text).is_ok())
    }

    /// Calls `store` with a host's text in the record's encoding. Text that is not UTF-8 is taken to be in it already.
    pub(super) fn store_text(&mut self, text: &[u8], store: &mut Store<'_>) -> Result<()> {
        self.store_text_stating(text, Statement::Always, store)
    }

    /// As [`Self::store_text`], with how long the text needs its code page to be stated.
    #[inline(never)]
    pub(super) fn store_text_stating(&mut self, text: &[u8], needed: Statement, store: &mut Store<'_>) -> Result<()> {
        let Some(text) = str::from_utf8(text).ok().filter(|text| !text.is_ascii()) else {
            store(self, text)?;
            self.charset = self.charset.filter(|charset| charset.is_legacy || text.is_ascii());
            // A review in ASCII neither adds to the detector's evidence nor takes from it.
            if needed == Statement::Always {
                self.state_encoding();
            }
            return Ok(());
        };
        let charset = self.charset();
        self.charset = Some(charset);
        if charset.is_legacy && charset.code_page.is_none() {
            return Err(Error::new(ErrorKind::Encoding, "the record is not in UTF-8: name its encoding first"));
        }
        if let Some(bytes) = charset.encoding().encode(text)? {
            return store(self, &bytes).map(|()| self.edit_statement(|own| own.max(needed)));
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
        let merge_in = |record: &mut Self, other: &Self, charset: Option<Charset>| {
            let length = record.text.len();
            merge(record, other)?;
            record.charset = charset.or(record.charset);
            if record.text.len() != length && !other.all_comments(&mut <[u8]>::is_ascii) {
                record.state_encoding();
            }
            Ok(())
        };
        if ours == theirs.encoding() {
            return merge_in(self, other, None);
        }
        if ours == Encoding::UTF_8 && self.is_ascii() {
            return merge_in(self, other, Some(theirs));
        }
        // Its names are not merged, so they need not fit.
        let mut notes = other.try_clone()?;
        notes.charset = Some(theirs);
        other.tags().filter(|(_, value)| !value.is_ascii()).for_each(|(name, _)| notes.drop_tag(name));
        if let Some(notes) = notes.recoded(ours)? {
            return merge_in(self, &notes, None);
        }
        let mut converted = self.in_utf8()?;
        merge(&mut converted, &notes.in_utf8()?).map(|()| *self = converted)
    }

    pub(in crate::records::pgn) fn in_utf8(&self) -> Result<Self> {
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
        // A record may have kept one that names an unknown encoding.
        copy.drop_statement()?;
        copy.charset = Some(Charset::default());
        if encoding != Encoding::UTF_8 {
            copy.set_encoding(encoding);
        }
        Ok(fits.then_some(copy))
    }
}

type Store<'a> = dyn FnMut(&mut Record, &[u8]) -> Result<()> + 'a;
